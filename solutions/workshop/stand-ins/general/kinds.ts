import type { Field } from "./fill.ts";

const SHAPES: [kind: RegExp, shape: RegExp][] = [
  [/\be-?mail\b/i, /^\S+@\S+$/],
  [/\b(ur[il]|link)\b/i, /^https?:/],
  [/\bdate\b/i, /^\d{4}-\d\d-\d\d/],
];

// "One" is left out, since it is more often a pronoun.
const NUMERALS = "two three four five six seven eight nine ten".split(" ");

/** Stands where a value might, and names nothing. */
const VAGUE =
  /^(\w+day|(some|any|every)\w+|\w{4,}(ly|ed)|general|last|latest|next|first|other|same|new|old|broken|slow|down|asap)$/i;

/** What a text must look like, by the field's pattern, format or name. */
export function shapeOf({ name, schema }: Field): RegExp | undefined {
  const { pattern, format = "", description = "" } = schema;
  const stated = pattern ?? /match this regex (\S+)/.exec(description)?.[1];
  if (stated) return new RegExp(String(stated));
  const kind = [
    name.replace(/_|(?=[A-Z])/g, " "),
    format,
    /a valid \w+/.exec(description),
  ].join(" ");
  return SHAPES.find(([words]) => words.test(kind))?.[1];
}

/** A piece of a message as a value of the field, if it can be one. */
export function readAs(field: Field, piece: string): unknown {
  const { type, enum: choices } = field.schema;
  if (choices)
    return choices.find(
      (one) => String(one).toLowerCase() === piece.toLowerCase(),
    );
  if (type === "string")
    return (shapeOf(field)?.test(piece) ?? !VAGUE.test(piece))
      ? piece
      : undefined;
  if (type !== "number" && type !== "integer") return undefined;
  if (NUMERALS.includes(piece)) return NUMERALS.indexOf(piece) + 2;
  return /^-?\d+(,\d{3})*(\.\d+)?$/.test(piece)
    ? Number(piece.replaceAll(",", ""))
    : undefined;
}

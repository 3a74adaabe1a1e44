import {
  type JsonSchema,
  parseIfJson,
  type ToolDefinition,
} from "../openai/index.ts";
import { type Field, fill, type Source } from "./fill.ts";
import { readAs, shapeOf } from "./kinds.ts";
import { isQuestion, NEGATED, stem, stemsOf, WORD } from "./words.ts";

interface Piece {
  text: string;
  /** The words on either side. */
  before: string;
  after: string;
  /** It is neither filler nor one of the tool's own words. */
  isTelling: boolean;
  standsOut: boolean;
}

const WHOLE_MESSAGE = /query|question|prompt|^input$/i;
const SENTENCE =
  /query|question|prompt|^(input|text|message|body|content|title|note|comment|complaint|reason)$/i;
const SPOKEN = /["“]([^"”]+)["”]|(?:: |\b(?:saying|because) )(.+)/s;

/** A quotation, a name such as New York, or a word. */
const PIECE = new RegExp(
  `["“][^"”]+["”]|(?<=\\p{Ll},? )\\p{Lu}\\p{Ll}+(?: \\p{Lu}\\p{Ll}+)+|${WORD.source}`,
  "gu",
);

const LEAD_WORDS: [field: RegExp, words: string[]][] = [
  [/^(from|source|origin)/, ["from"]],
  [/^(to(?![a-z])|target|dest|recipient)/, ["to", "into"]],
  [/city|location|place/i, ["in"]],
  [/limit|count$|lines/i, ["last", "first", "top"]],
];

/** Given by the field's name: `limit: 5`, `limit=5`, or a flag on its own. */
function stated(message: string, { name, schema }: Field): unknown {
  const label = name.replace(/(?<=[a-z])(?=[A-Z])|[\W_]/g, ".?");
  const value = '"[^"]*"|\\[.*?\\]|[^\\n,;}=:]+(?![^\\s,;}])';
  const given = new RegExp(`\\b${label}"? ?[:=] *(${value})`, "i")
    .exec(message)?.[1]
    ?.trim();
  if (given)
    return schema.type === "string"
      ? given.replace(/^"|"$/g, "")
      : parseIfJson(given);
  if (name === "expression")
    return /[(\d][\d. ()]*[-+*/^][-+*/^\d. ()]*[\d)]/.exec(message)?.[0];
  const flag = new RegExp(`\\b${label}\\b`, "i");
  return schema.type === "boolean" && flag.test(message)
    ? flag.test(message.replace(NEGATED, ""))
    : undefined;
}

/** A plain word that runs on into another is only part of something. */
const isWhole = ({ standsOut, after }: Piece): boolean =>
  standsOut || stemsOf(after).length === 0;

const only = <Item>(items: Item[]): Item[] => (items.length === 1 ? items : []);

/**
 * Reads an object's fields out of a message. Every value is a piece of the message, and a field
 * that two pieces fit equally gets neither. Only for a tool does a piece's place in the sentence
 * count: there the message is a request, and not a text to think about.
 */
export function valuesIn(
  message: string,
  object: JsonSchema,
  tool?: ToolDefinition,
): Source {
  const fields: Field[] = [];
  fill(object, (field) => void fields.push(field));
  const found = new Map(
    fields.map((field) => [field.name, stated(message, field)]),
  );
  const open = () => fields.filter(({ name }) => found.get(name) === undefined);

  const [sentence] = only(
    open().filter(
      ({ name, optional }) => tool && !optional && SENTENCE.test(name),
    ),
  );
  const [spoken = "", quoted, trailing] =
    (sentence && SPOKEN.exec(message)) ?? [];
  const unquoted = WHOLE_MESSAGE.test(sentence?.name ?? "")
    ? message
    : trailing;
  if (sentence) found.set(sentence.name, quoted ?? unquoted);

  const known = stemsOf(
    `${tool?.name} ${tool?.description} ${[...found.keys()]}`,
  );
  const texts =
    message.replace(spoken, "").replace(NEGATED, "").match(PIECE) ?? [];
  const pieces = new Set<Piece>(
    texts.map((text, at) => ({
      text: text.replace(/^["“]|["”]$|'s$/g, ""),
      // In "41 and 42", both follow the same word.
      before: stem(
        texts[at - (/^(and|or)$/.test(texts[at - 1] ?? "") ? 3 : 1)] ?? "",
      ),
      after: texts[at + 1] ?? "",
      isTelling: stemsOf(text).some((word) => !known.includes(word)),
      standsOut: /[\d"“_./-]/.test(text) || (at > 0 && /^\p{Lu}/u.test(text)),
    })),
  );

  /** Unmistakable by its form, or beside a word for the field: "5 lines", "to Paris". */
  function cued(field: Field, fitting: Piece[]): Piece[] {
    const { name, schema } = field;
    if (schema.items) return [];
    const cues = /^(id|name|number)$/.test(name)
      ? stemsOf(tool?.name ?? "").slice(-1)
      : stemsOf(name).slice(0, 2);
    const leads = [
      ...cues,
      ...(LEAD_WORDS.find(([names]) => names.test(name))?.[1] ?? []),
    ];
    const isText = schema.type === "string";
    const named = fitting.filter(
      ({ before, after }) =>
        cues.includes(stem(after)) &&
        (!isText || /^(the|my|our)$/.test(before)),
    );
    const led = fitting.filter(
      (piece) => leads.includes(piece.before) && (!isText || isWhole(piece)),
    );
    const shaped = schema.enum || shapeOf(field) ? fitting : [];
    return [named, led, shaped].find(({ length }) => length === 1) ?? [];
  }

  /** What is left, if there is just enough of it for the required fields of this type. */
  function leftOver(
    { name, schema, optional }: Field,
    fitting: Piece[],
  ): Piece[] {
    if (!tool || optional || schema.enum) return [];
    const rivals = open().filter(
      (other) => !other.optional && other.schema.type === schema.type,
    );
    const isId = /number$|id$/i.test(name);
    if (schema.type === "number" || schema.type === "integer") {
      // In "the last 20 comments", 20 counts something else.
      const free = fitting.filter(
        ({ after }) => !(isId && /\w{3}s$/.test(after)),
      );
      return free.length === rivals.length ? free.slice(0, 1) : [];
    }
    // A plain word must be what the request is about: "restart checkout".
    const leads = ["of", "for", "is", ...(isQuestion(message) ? [] : known)];
    const plain = fitting.filter(
      (piece) =>
        !isId &&
        (piece.before === "the"
          ? known.includes(stem(piece.after))
          : leads.includes(piece.before) && isWhole(piece)),
    );
    const marked = fitting.filter(
      ({ text, standsOut }) => standsOut && (isId || /^\D/.test(text)),
    );
    if (schema.items) return marked;
    return rivals.length === 1 ? only(marked.length > 0 ? marked : plain) : [];
  }

  for (const pick of [cued, leftOver]) {
    for (const field of open().filter((field) => field !== sentence)) {
      const { items } = field.schema;
      const item = items ? { ...field, schema: items } : field;
      const fitting = [...pieces].filter(
        ({ text, isTelling }) =>
          (isTelling || item.schema.enum) && readAs(item, text) !== undefined,
      );
      const picked = pick(field, fitting);
      for (const piece of picked) pieces.delete(piece);
      const values = picked.map(({ text }) => readAs(item, text));
      if (values.length > 0) found.set(field.name, items ? values : values[0]);
    }
  }
  return ({ name }) => found.get(name);
}

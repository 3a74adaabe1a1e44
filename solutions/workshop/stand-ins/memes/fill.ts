import type { JsonSchema } from "../openai/index.ts";
import { shorten } from "./language.ts";

/** What the model has to say for a field; undefined if it knows nothing. */
export type Source = (name: string, schema: JsonSchema) => unknown;

/** A limit is a keyword or, as Mastra sends it to OpenAI, words in a description. */
function limit(
  schema: JsonSchema,
  keywords: string[],
  words: RegExp,
): number | undefined {
  const stated = keywords
    .map((key) => schema[key])
    .find((value) => value !== undefined);
  const value = stated ?? words.exec(schema.description ?? "")?.[1];
  return value === undefined ? undefined : Number(value);
}

export function lengthsOf(schema: JsonSchema): { min?: number; max?: number } {
  return {
    min: limit(
      schema,
      ["minLength", "minItems"],
      /(?:minimum|exact) length (\d+)/,
    ),
    max: limit(
      schema,
      ["maxLength", "maxItems"],
      /(?:maximum|exact) length (\d+)/,
    ),
  };
}

export function rangeOf(schema: JsonSchema): { min?: number; max?: number } {
  return {
    min: limit(
      schema,
      ["minimum", "exclusiveMinimum"],
      /(?:greater than(?: or equal to)?|from) (-?[\d.]*\d)/i,
    ),
    max: limit(
      schema,
      ["maximum", "exclusiveMaximum"],
      /(?:lower than(?: or equal to)?|\d to) (-?[\d.]*\d)/i,
    ),
  };
}

const sameWord = (left: unknown, right: unknown): boolean =>
  String(left).toLowerCase().slice(0, 4) ===
  String(right).toLowerCase().slice(0, 4);

/** `wanted` may list several words, the best first. */
function fillChoice(choices: unknown[], wanted: unknown): unknown {
  if (choices.includes(wanted)) return wanted;
  const matches = [wanted, "other", "general", "unknown"]
    .flat()
    .flatMap((word) => choices.filter((choice) => sameWord(choice, word)));
  return matches[0] ?? choices[0];
}

function fillText(schema: JsonSchema, wanted: unknown): string {
  const { min = 0, max = Infinity } = lengthsOf(schema);
  const text = String([wanted].flat()[0] ?? "unknown");
  return shorten(text, max).padEnd(min, ".");
}

function fillList(schema: JsonSchema, name: string, source: Source): unknown[] {
  const { min = 0, max = Infinity } = lengthsOf(schema);
  const wanted = [source(name, schema) ?? []].flat().slice(0, max);
  return Array.from({ length: Math.max(min, wanted.length) }, (_, index) =>
    fill(schema.items ?? {}, (field, inner) =>
      ["", "text"].includes(field)
        ? wanted[index % wanted.length]
        : source(field, inner),
    ),
  );
}

/** A value that fits the schema, made of what the source knows. */
export function fill(schema: JsonSchema, source: Source, name = ""): unknown {
  const types = [schema.type, schema.anyOf?.map(({ type }) => type)].flat(2);
  const isNested = types.includes("object") || types.includes("array");
  const wanted = isNested ? undefined : source(name, schema);
  if (types.includes("null") && !isNested && wanted === undefined) return null;
  const option = schema.anyOf?.find(({ type }) => type !== "null");
  if (option)
    return fill({ description: schema.description, ...option }, source, name);

  if ("const" in schema) return schema.const;
  if (schema.enum) return fillChoice(schema.enum, wanted);
  if (types.includes("array")) return fillList(schema, name, source);
  if (types.includes("object")) {
    const fields = Object.entries(schema.properties ?? {});
    return Object.fromEntries(
      fields.map(([key, field]) => [key, fill(field, source, key)]),
    );
  }
  if (types.includes("boolean")) return wanted === true;
  if (!types.includes("number") && !types.includes("integer"))
    return fillText(schema, wanted);
  const { min = 0, max = min + 2 } = rangeOf(schema);
  const number =
    typeof wanted === "number" ? wanted : (min + Math.min(max, min + 100)) / 2;
  return types.includes("integer") ? Math.round(number) : number;
}

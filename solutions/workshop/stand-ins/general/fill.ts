import type { JsonSchema } from "../openai/index.ts";

export interface Field {
  name: string;
  schema: JsonSchema;
  optional: boolean;
}

/** The value of a field, or undefined if there is no knowing. */
export type Source = (field: Field) => unknown;

/** Mastra sends a limit to OpenAI as words in the description. */
function limit(
  schema: JsonSchema,
  stated: unknown,
  words: RegExp,
): number | undefined {
  const value = stated ?? words.exec(schema.description ?? "")?.[1];
  return value === undefined ? undefined : Number(value);
}

/** The least and the most that a number, or a length, may be. */
export function boundsOf(schema: JsonSchema): { min?: number; max?: number } {
  const { minimum, minItems, minLength, maximum, maxItems, maxLength } = schema;
  return {
    min: limit(
      schema,
      minimum ?? minItems ?? minLength,
      /(?:(?:minimum|exact) length|greater than or equal to) (-?[\d.]*\d)/,
    ),
    max: limit(
      schema,
      maximum ?? maxItems ?? maxLength,
      /(?:(?:maximum|exact) length|lower than or equal to) (-?[\d.]*\d)/,
    ),
  };
}

/** An object made only of what the source knows, and the required fields that it lacks. */
export function fill(
  object: JsonSchema,
  source: Source,
): { value: Record<string, unknown>; missing: string[] } {
  const missing: string[] = [];
  const fields = Object.entries(object.properties ?? {}).map(
    ([name, declared]) => {
      const options = declared.anyOf ?? [declared];
      const types = options.flatMap(({ type }) => type);
      const schema = { ...declared, ...options[0], type: types[0] };
      const nullable = types.includes("null");
      const optional = nullable || !object.required?.includes(name);

      const inner = schema.properties && fill(schema, source);
      if (inner && (!optional || inner.missing.length === 0)) {
        missing.push(...inner.missing);
        return [name, inner.value];
      }
      const value = declared.const ?? source({ name, schema, optional });
      if (value === undefined && !optional) missing.push(name);
      return [name, value ?? (nullable ? null : undefined)];
    },
  );
  return { value: Object.fromEntries(fields), missing };
}

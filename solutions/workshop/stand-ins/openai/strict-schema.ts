import { ApiError } from "./errors.ts";
import type { JsonSchema } from "./types.ts";

const forbidden = [
  "allOf",
  "oneOf",
  "not",
  "if",
  "then",
  "else",
  "dependentRequired",
  "dependentSchemas",
  "patternProperties",
  "propertyNames",
  "uniqueItems",
];

const formats = [
  "date-time",
  "time",
  "date",
  "duration",
  "email",
  "hostname",
  "ipv4",
  "ipv6",
  "uuid",
];

function* problemsIn(schema: JsonSchema, path: string): Generator<string> {
  const at = `In context=(${path}),`;
  const { properties = {}, required = [], format } = schema;
  const types = [schema.type].flat();
  for (const keyword of forbidden) {
    if (keyword in schema) yield `${at} '${keyword}' is not permitted.`;
  }
  if (!["type", "anyOf", "$ref", "enum"].some((key) => key in schema)) {
    yield `${at} schema must have a 'type' key.`;
  }
  if (typeof format === "string" && !formats.includes(format)) {
    yield `${at} '${format}' is not a valid format.`;
  }
  if (types.includes("array") && !schema.items) {
    yield `${at} array schema missing items.`;
  }
  if (types.includes("object") && schema.additionalProperties !== false) {
    yield `${at} 'additionalProperties' is required to be supplied and to be false.`;
  }
  for (const key of Object.keys(properties)) {
    if (required.includes(key)) continue;
    yield `${at} 'required' must include every key in properties. Missing '${key}'.`;
  }
  const children = [
    ...Object.entries(properties),
    ...Object.entries(schema.anyOf ?? {}),
    ...Object.entries((schema.$defs ?? {}) as Record<string, JsonSchema>),
    ...(schema.items ? [["items", schema.items] as const] : []),
  ];
  for (const [key, child] of children) {
    yield* problemsIn(child, path ? `${path}, '${key}'` : `'${key}'`);
  }
}

/** Strict mode takes only the schemas that decoding can be held to. */
export function checkSchema(
  schema: JsonSchema,
  use: { subject: string; param: string; strict?: boolean | null },
): void {
  const [problem] =
    schema.type !== "object"
      ? [`schema must be a JSON Schema of 'type: "object"'.`]
      : use.strict
        ? problemsIn(schema, "")
        : [];
  if (!problem) return;
  throw new ApiError(`Invalid schema for ${use.subject}: ${problem}`, {
    param: use.param,
    code: "invalid_json_schema",
  });
}

// Runs in the sandbox. Makes a first input from a schema, so that a form is ready to send.

interface Shape {
  type?: string | string[];
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Shape[];
  oneOf?: Shape[];
  minimum?: number;
  items?: Shape;
  properties?: Record<string, Shape>;
}

/** Mastra wraps every kind of schema in this, the Standard JSON Schema. */
interface Schema {
  "~standard": { jsonSchema: { input(options: { target: string }): Shape } };
}

function exampleOf(shape: Shape = {}): unknown {
  const stated = shape.default ?? shape.const ?? shape.enum?.[0];
  if (stated !== undefined) return stated;
  const [alternative] = shape.anyOf ?? shape.oneOf ?? [];
  if (alternative) return exampleOf(alternative);
  const fields = Object.entries(shape.properties ?? {});
  switch ([shape.type].flat()[0]) {
    case "string":
      return "";
    case "number":
    case "integer":
      return Math.max(shape.minimum ?? 1, 1);
    case "boolean":
      return false;
    case "array":
      return [exampleOf(shape.items)];
    default:
      return Object.fromEntries(fields.map(([name, field]) => [name, exampleOf(field)]));
  }
}

/** As JSON text. */
export function exampleFor(schema: unknown): string {
  try {
    const shape = (schema as Schema)["~standard"].jsonSchema.input({ target: "draft-07" });
    return JSON.stringify(exampleOf(shape), null, 2);
  } catch {
    // There is no schema, or it has a part that JSON cannot describe, such as a date.
    return "{}";
  }
}

const maxDepth = 40;

/** A copy that can be posted and printed, whatever the learner's code put in the original. */
export function toPlain<Value>(value: Value): Value {
  return copy(value, []) as Value;
}

function copy(value: unknown, ancestors: unknown[]): unknown {
  if (typeof value === "function") return "(a function)";
  if (typeof value === "symbol" || typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return value;
  if (ancestors.includes(value) || ancestors.length > maxDepth) return "(circular, or too deep)";
  if (value instanceof Promise) return "(a promise: is an await missing?)";
  if (value instanceof Date) return value.toJSON();
  if (value instanceof Error) return { name: value.name, message: value.message };

  const inner = (item: unknown): unknown => copy(item, [...ancestors, value]);
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) {
    return Array.from(value, inner);
  }
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item)]));
}

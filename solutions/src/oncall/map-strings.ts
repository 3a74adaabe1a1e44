const isData = (value: unknown): value is object =>
  Object.prototype.toString.call(value) === "[object Object]";

/**
 * A copy of a value in which every string has been through `change`, however
 * deep in arrays and objects. Built-ins, such as a file's bytes, are kept.
 */
export function mapStrings<Value>(
  value: Value,
  change: (text: string) => string,
): Value {
  const visit = (inner: unknown): unknown => {
    if (typeof inner === "string") return change(inner);
    if (Array.isArray(inner)) return inner.map(visit);
    if (!isData(inner)) return inner;
    return Object.fromEntries(
      Object.entries(inner).map((entry) => entry.map(visit)),
    );
  };
  return visit(value) as Value;
}

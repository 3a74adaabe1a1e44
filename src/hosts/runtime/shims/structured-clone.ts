const copiedAsItIs = new Set(["string", "number", "boolean", "bigint", "undefined"]);

function copyFlat(record: Record<string, unknown>): object | undefined {
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(record)) {
    const value = record[key];
    if (key === "__proto__" || !(value === null || copiedAsItIs.has(typeof value))) return;
    copy[key] = value;
  }
  return copy;
}

/** What bundled packages call. Mastra clones a span's flat metadata several times for each step. */
export function structuredClone(value: unknown, options?: StructuredSerializeOptions): unknown {
  const plain = value && !options && Object.getPrototypeOf(value) === Object.prototype;
  const copy = plain ? copyFlat(value as Record<string, unknown>) : undefined;
  return copy ?? globalThis.structuredClone(value, options);
}

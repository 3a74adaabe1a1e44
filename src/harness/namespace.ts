export type Exports = Record<string, unknown>;

export function createNamespace(): Exports {
  return Object.create(null, { [Symbol.toStringTag]: { value: "Module" } });
}

/** As in Vitest, an export that is not initialised yet reads as `undefined`. */
export function defineExport(namespace: Exports, name: string, read: () => unknown): void {
  const get = (): unknown => {
    try {
      return read();
    } catch {
      return undefined;
    }
  };
  Object.defineProperty(namespace, name, { get, enumerable: true, configurable: true });
}

/** `export *`. A name that is already there stays. */
export function exportAll(namespace: Exports, source: unknown): void {
  if (Object(source) !== source || Array.isArray(source)) return;
  for (const name of Object.keys(source as object)) {
    if (name === "default" || name in namespace) continue;
    defineExport(namespace, name, () => (source as Exports)[name]);
  }
}

/** How JSON and CommonJS look to an importer: the value is the default, and its keys are names. */
export function exportValue(namespace: Exports, value: unknown): Exports {
  if (!("default" in namespace)) defineExport(namespace, "default", () => value);
  exportAll(namespace, value);
  return namespace;
}

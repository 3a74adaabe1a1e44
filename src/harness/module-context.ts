import { holdFrame } from "./async-context.ts";
import { evaluateAmong } from "./evaluate.ts";
import { LoopCounter } from "./loop-counter.ts";
import { defineExport, exportAll, type Exports } from "./namespace.ts";
import { allowOverride } from "./overriding.ts";

export interface ImportRequest {
  specifier: string;
  line: number;
  kind: "static" | "dynamic" | "require";
}

/** All that a compiled module is given. It holds nothing of the tests or the harness. */
export interface ModuleContext {
  ambient: Record<string, unknown> & { module: { exports: unknown } };
  meta: object;
  export(name: string, read: () => unknown): void;
  exportAll(source: Exports): void;
  /** Loads a static import, and gives an object from which to read those names. */
  link(request: ImportRequest, names: string[]): Promise<Exports>;
  /** All the exports behind what `link` gave. */
  namespace(linked: Exports): Exports | undefined;
  import(specifier: unknown): Promise<Exports>;
  holdFrame: typeof holdFrame;
  loop(line: number): LoopCounter;
  /** Gives the error back. `caught` says that a `catch` of this module is about to get it. */
  thrown(error: unknown, caught: boolean): unknown;
  eval: typeof evaluateAmong;
  /** Gives `target` back, ready for an assignment to `key`. `assignedKey` then gives that key. */
  assignable<Target>(target: Target, key: unknown): Target;
  assignedKey(): unknown;
}

/** The linker's side of one module. */
export interface ModuleLinks {
  file: string;
  exports: Exports;
  process: unknown;
  load(specifier: string, line?: number): Promise<{ name: string; exports: Exports }>;
  require(specifier: string): unknown;
  onRead(exporter: string, name: string, line: number, missing: boolean): void;
  onLongLoop(line: number): void;
  onWaitingLoop(line: number, ms: number): void;
  onThrown(error: unknown, caught: boolean): void;
}

export function createModuleContext(links: ModuleLinks): ModuleContext {
  const filename = `/workspace/${links.file}`;
  const dirname = filename.slice(0, filename.lastIndexOf("/"));
  const url = `file://${encodeURI(filename)}`;
  const module = { exports: {} };
  const namespaces = new Map<Exports, Exports>();
  let assignedKey: unknown;

  return {
    ambient: {
      module,
      exports: module.exports,
      require: links.require,
      __filename: filename,
      __dirname: dirname,
      process: links.process,
    },
    meta: {
      url,
      filename,
      dirname,
      main: false,
      resolve: (specifier: string): string => new URL(specifier, url).href,
      glob(): never {
        throw new Error("import.meta.glob is Vite's own, and is not run here. Import each file.");
      },
      env: { MODE: "test", DEV: true, PROD: false, SSR: true, BASE_URL: "/" },
    },
    export: (name, read) => defineExport(links.exports, name, read),
    exportAll: (source) => exportAll(links.exports, source),
    async link({ specifier, line }, names) {
      const { name: exporter, exports } = await links.load(specifier, line);
      const linked: Exports = Object.create(null);
      namespaces.set(linked, exports);
      for (const name of new Set(names)) {
        const get = (): unknown => {
          const value = exports[name];
          links.onRead(exporter, name, line, value === undefined && !(name in exports));
          return value;
        };
        Object.defineProperty(linked, name, { get });
      }
      return linked;
    },
    namespace: (linked) => namespaces.get(linked),
    import: async (specifier) => (await links.load(String(specifier))).exports,
    holdFrame,
    loop: (line) =>
      new LoopCounter(
        () => links.onLongLoop(line),
        (ms) => links.onWaitingLoop(line, ms),
      ),
    thrown(error, caught) {
      links.onThrown(error, caught);
      return error;
    },
    eval: evaluateAmong,
    assignable(target, key) {
      allowOverride(target, key);
      assignedKey = key;
      return target;
    },
    assignedKey: () => assignedKey,
  };
}

import { carry, carryEach } from "./async-context.ts";
import { compile, type CompiledModule, type ImportRequest, moduleParameters } from "./compile.ts";
import { type ImportScope, resolveImport } from "./resolve.ts";
import { SourceError } from "./source-error.ts";

export interface LinkerOptions extends ImportScope {
  compiled?: Record<string, CompiledModule>;
  /** Called each time that one workspace file reads another's export. */
  onExportRead?: (importer: string, file: string, name: string) => void;
  /** Files to leave unevaluated. Each of their exports is a function that does nothing. */
  inertFiles?: string[];
}

export interface Linker {
  /** Evaluates a workspace file, once, and gives its exports. */
  import(file: string): Promise<Record<string, unknown>>;
  /** Compiles a file and all that it imports, and loads their packages. Runs no workspace code. */
  preload(file: string): Promise<void>;
}

/** Marks workspace files in stack traces. */
export const sourceUrlPrefix = "workspace:///";

type Exports = Record<string, unknown>;
type ModuleBody = (...parameters: unknown[]) => Promise<void>;

// Taken before the sandbox restricts it. Called by another name, it sees only globals.
const evaluate = eval;

/** Names that promises, printers and import helpers look for on any object. */
const probes = new Set(["then", "toJSON", "constructor", "$$typeof"]);

/** Like an ES module namespace, but a missing export is an error and not `undefined`. */
function namespaceOf(name: string, exports: object, onRead?: (key: string) => void): Exports {
  return new Proxy(exports as Exports, {
    get(target, key) {
      if (key === "__esModule") return true;
      if (typeof key === "symbol" || probes.has(key)) return Reflect.get(target, key);
      if (!Object.hasOwn(target, key)) {
        const fix = "Check the spelling, and that the declaration starts with `export`.";
        throw new SourceError(`${name} does not export "${key}". ${fix}`);
      }
      onRead?.(key);
      return target[key];
    },
    set: () => false,
    defineProperty: () => false,
    deleteProperty: () => false,
  });
}

const inert = new Proxy({}, { get: (_, key) => (key === "then" ? undefined : () => undefined) });

export function createLinker(options: LinkerOptions): Linker {
  const modules = new Map<string, { exports: Exports; evaluated: Promise<void> }>();
  const compileFile = (file: string): CompiledModule => {
    const source = options.files[file];
    if (source === undefined) throw new SourceError(`${file} is missing. Add it.`);
    return options.compiled?.[file] ?? compile(file, source);
  };

  async function link(
    chain: string[],
    importer: string,
    { specifier, line }: Pick<ImportRequest, "specifier"> & Partial<ImportRequest>,
  ): Promise<Exports> {
    const found = resolveImport(options, importer, specifier);
    if ("problem" in found) {
      throw new SourceError(found.problem, line ? { file: importer, line } : undefined);
    }
    if ("load" in found) return namespaceOf(specifier, await found.load());
    if (options.inertFiles?.includes(found.file)) return inert;
    const exports = await load(chain, found.file);
    return namespaceOf(found.file, exports, (name) =>
      options.onExportRead?.(importer, found.file, name),
    );
  }

  async function run(chain: string[], file: string, exports: Exports): Promise<void> {
    const { code, imports } = compileFile(file);
    const linked = new Map<string, Exports>();
    for (const request of imports) {
      if (!request.dynamic) linked.set(request.specifier, await link(chain, file, request));
    }
    const url = sourceUrlPrefix + encodeURI(file);
    const body: ModuleBody = evaluate(
      `(async function (${moduleParameters}) {"use strict";${code}\n})\n//# sourceURL=${url}`,
    );
    await body(
      (specifier: string) => linked.get(specifier),
      exports,
      (specifier: unknown) => link(chain, file, { specifier: String(specifier) }),
      { url, main: false },
      carry,
      carryEach,
    );
  }

  async function load(chain: string[], file: string): Promise<Exports> {
    let module = modules.get(file);
    if (!module) {
      const exports = {};
      module = {
        exports,
        evaluated: Promise.resolve().then(() => run([...chain, file], file, exports)),
      };
      modules.set(file, module);
    }
    // In a cycle, waiting would never end. The importer sees the exports as they are filled in.
    if (!chain.includes(file)) await module.evaluated;
    return module.exports;
  }

  async function preload(entry: string): Promise<void> {
    const files = new Set([entry]);
    const loaders = new Set<() => Promise<object>>();
    for (const file of files) {
      try {
        for (const { specifier } of compileFile(file).imports) {
          const found = resolveImport(options, file, specifier);
          if ("file" in found) files.add(found.file);
          if ("load" in found) loaders.add(found.load);
        }
      } catch {
        // The run itself reports a file that does not compile.
      }
    }
    await Promise.all([...loaders].map((loadPackage) => loadPackage()));
  }

  return { import: async (file) => namespaceOf(file, await load([], file)), preload };
}

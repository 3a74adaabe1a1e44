import { compile, type CompiledModule } from "./compile/compile.ts";
import { evaluateUnguarded } from "./evaluate.ts";
import { createModuleContext, type ModuleContext } from "./module-context.ts";
import { createNamespace, type Exports, exportValue } from "./namespace.ts";
import type { SourceLocation } from "./report.ts";
import { type ImportScope, resolveImport } from "./resolve.ts";
import { SourceError } from "./source-error.ts";

/** One module's use of a name that it imports. */
export interface ExportRead {
  /** Where it is imported. */
  location: SourceLocation;
  /** A workspace path, or a package's name. */
  exporter: string;
  name: string;
  /** There is no such export, so the importer got `undefined`, as it does in Vitest. */
  missing: boolean;
}

export interface LinkerOptions extends ImportScope {
  compiled?: Record<string, CompiledModule>;
  /** The `process` that a file sees, if it is not the global one. */
  processFor?: (file: string) => object | undefined;
  /** Files to leave unevaluated. Each of their exports is a function that does nothing. */
  inertFiles?: string[];
  onExportRead?: (read: ExportRead) => void;
  /** Called again and again while a loop keeps going. */
  onLongLoop?: (location: SourceLocation) => void;
  /** Called when a loop turns after a pause, with the time since it first did. */
  onWaitingLoop?: (location: SourceLocation, ms: number) => void;
  /** An error is leaving a function in the file, or has reached a `catch` there. */
  onThrown?: (error: unknown, file: string, caught: boolean) => void;
  onCompiled?: (file: string, source: string, compiled: CompiledModule) => void;
}

export interface Linker {
  /** Evaluates a workspace file, once, and gives its exports. */
  import(file: string): Promise<Exports>;
  /** Compiles a file and all that it imports, and loads their packages. Runs no workspace code. */
  preload(file: string): Promise<void>;
}

interface Module {
  exports: Exports;
  evaluated: Promise<void>;
  /** The modules whose evaluation this one is waiting for. */
  awaited: Set<Module>;
}

/** Marks workspace files in stack traces. */
export const sourceUrlPrefix = "workspace:///";

const inert = new Proxy({}, { get: (_, key) => (key === "then" ? undefined : () => undefined) });

function parseJson(file: string, source: string): unknown {
  try {
    return JSON.parse(source.replace(/^\uFEFF/, ""));
  } catch (error) {
    const { message } = error as Error;
    const line = Number(/line (\d+)/.exec(message)?.[1] ?? 1);
    throw new SourceError(`${file} is not valid JSON: ${message}`, { file, line });
  }
}

function waitsFor(module: Module, other: Module): boolean {
  const reached = new Set([module]);
  for (const { awaited } of reached) for (const next of awaited) reached.add(next);
  return reached.has(other);
}

export function createLinker(options: LinkerOptions): Linker {
  const modules = new Map<string, Module>();

  function sourceOf(file: string): string {
    const source = options.files[file];
    if (source === undefined) throw new SourceError(`${file} is missing. Add it.`);
    return source;
  }

  async function compileFile(file: string): Promise<CompiledModule> {
    if (options.compiled && Object.hasOwn(options.compiled, file)) return options.compiled[file]!;
    const source = sourceOf(file);
    const compiled = await compile(file, source);
    options.onCompiled?.(file, source, compiled);
    return compiled;
  }

  async function link(
    importer: string,
    specifier: string,
    line?: number,
  ): Promise<{ name: string; exports: Exports }> {
    const found = resolveImport(options, importer, specifier);
    if ("problem" in found) {
      throw new SourceError(found.problem, line ? { file: importer, line } : undefined);
    }
    if ("load" in found) return { name: found.name, exports: (await found.load()) as Exports };
    const { file: name, raw } = found;
    if (raw) return { name, exports: exportValue(createNamespace(), sourceOf(name)) };
    if (options.inertFiles?.includes(name)) return { name, exports: inert };
    return { name, exports: (await load(name, modules.get(importer))).exports };
  }

  /** `require` cannot wait, so what it asks for is loaded first. A failure waits for the call. */
  async function prepareRequire(
    file: string,
    { imports }: CompiledModule,
  ): Promise<(specifier: string) => unknown> {
    const results = new Map<string, () => unknown>();
    for (const { specifier, line, kind } of imports) {
      if (kind !== "require") continue;
      const result = await link(file, specifier, line).then(
        ({ exports }) =>
          () =>
            exports.default ?? exports,
        (error: unknown) => () => {
          throw error;
        },
      );
      results.set(specifier, result);
    }
    return (specifier) => {
      const result = results.get(specifier);
      if (result) return result();
      throw new SourceError(`require() needs "${specifier}" written out. Or use import().`);
    };
  }

  async function evaluate(file: string, exports: Exports): Promise<void> {
    if (file.endsWith(".json")) return void exportValue(exports, parseJson(file, sourceOf(file)));
    const compiled = await compileFile(file);
    const require = await prepareRequire(file, compiled);
    // Its one harmless function has to know who is asking.
    const nodeModule = {
      name: "node:module",
      exports: exportValue({}, { createRequire: () => require }),
    };
    const context = createModuleContext({
      file,
      exports,
      process: options.processFor?.(file) ?? globalThis.process,
      load: async (specifier, line) =>
        /^(node:)?module$/.test(specifier) ? nodeModule : link(file, specifier, line),
      require,
      onRead: (exporter, name, line, missing) =>
        options.onExportRead?.({ location: { file, line }, exporter, name, missing }),
      onLongLoop: (line) => options.onLongLoop?.({ file, line }),
      onWaitingLoop: (line, ms) => options.onWaitingLoop?.({ file, line }, ms),
      onThrown: (error, caught) => options.onThrown?.(error, file, caught),
    });
    const { module } = context.ambient;
    const untouched = module.exports as object;
    const text = `${compiled.code}\n//# sourceURL=${sourceUrlPrefix}${encodeURI(file)}`;
    const body = evaluateUnguarded(text) as (context: ModuleContext) => Promise<void>;
    await body(context);
    if (module.exports !== untouched || Object.keys(untouched).length > 0) {
      exportValue(exports, module.exports);
    }
  }

  async function load(file: string, importer?: Module): Promise<Module> {
    let module = modules.get(file);
    if (!module) {
      const exports = createNamespace();
      const evaluated = Promise.resolve().then(() => evaluate(file, exports));
      module = { exports, evaluated, awaited: new Set() };
      modules.set(file, module);
    }
    // In a cycle, waiting would never end. The importer sees the exports as they are filled in.
    if (importer && waitsFor(module, importer)) return module;
    importer?.awaited.add(module);
    await module.evaluated.finally(() => importer?.awaited.delete(module));
    return module;
  }

  async function preload(entry: string): Promise<void> {
    const files = new Set([entry]);
    const loaders = new Map<string, () => Promise<object>>();
    for (const file of files) {
      if (file.endsWith(".json")) continue;
      // The run itself reports a file that does not compile.
      const { imports = [] } = await compileFile(file).catch(() => ({ imports: undefined }));
      for (const { specifier } of imports) {
        const found = resolveImport(options, file, specifier);
        if ("file" in found && !found.raw) files.add(found.file);
        if ("load" in found) loaders.set(specifier, found.load);
      }
    }
    await Promise.all([...loaders.values()].map((loadPackage) => loadPackage()));
  }

  return { import: async (file) => (await load(file)).exports, preload };
}

import type TypeScript from "typescript";
import type { Files } from "#engine/course";
import { snapshotOf } from "./outline.ts";

export type Compiler = typeof TypeScript;

/** A TypeScript project in memory, with the workspace at "/" and packages in "/node_modules". */
export interface Project {
  ts: Compiler;
  service: TypeScript.LanguageService;
  addPackages(files: Files): void;
  editPackageFile(path: string, edit: (text: string) => string): void;
  /** `roots` are compiled whether or not anything imports them. */
  setWorkspace(files: Files, roots: string[]): void;
}

function foldersOf(paths: string[]): string[] {
  return paths.flatMap((path) =>
    [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index) || "/"),
  );
}

export function createProject(ts: Compiler, options: TypeScript.CompilerOptions): Project {
  const packages: Files = {};
  const packageFolders = new Set<string>();
  let workspace: Files = {};
  let workspaceFolders = new Set<string>();
  let rootNames: string[] = [];
  let service: TypeScript.LanguageService | undefined;
  // Parsed files outlive a service.
  const registry = ts.createDocumentRegistry(true, "/");

  const readFile = (path: string): string | undefined =>
    packages[path] ??
    (Object.hasOwn(workspace, path.slice(1)) ? workspace[path.slice(1)] : undefined);

  const host: TypeScript.LanguageServiceHost = {
    readFile,
    fileExists: (path) => readFile(path) !== undefined,
    directoryExists(path) {
      const folder = path.replace(/(?<=.)\/$/, "");
      return packageFolders.has(folder) || workspaceFolders.has(folder);
    },
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => options,
    getCurrentDirectory: () => "/",
    getDefaultLibFileName: () =>
      `/node_modules/typescript/lib/${ts.getDefaultLibFileName(options)}`,
    getScriptFileNames: () => rootNames,
    // A file's text is its own version.
    getScriptVersion: (path) => readFile(path) ?? "",
    getScriptSnapshot(path) {
      const text = readFile(path);
      return text === undefined ? undefined : snapshotOf(ts, path, text);
    },
  };

  /** TypeScript remembers which imports it could not find, so a new file needs a new service. */
  function restart(): void {
    service = undefined;
  }

  return {
    ts,
    get service() {
      return (service ??= ts.createLanguageService(host, registry));
    },
    addPackages(files) {
      Object.assign(packages, files);
      for (const folder of foldersOf(Object.keys(files))) packageFolders.add(folder);
      restart();
    },
    editPackageFile(path, edit) {
      packages[path] = edit(packages[path]!);
    },
    setWorkspace(files, roots) {
      const paths = Object.keys(files);
      if (paths.join() !== Object.keys(workspace).join()) {
        workspaceFolders = new Set(foldersOf(paths.map((path) => `/${path}`)));
        restart();
      }
      workspace = files;
      rootNames = [...new Set(roots)].sort().map((path) => `/${path}`);
    },
  };
}

import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { CompilerHost, CompilerOptions, Program, SourceFile } from "typescript";
import { isCheckout } from "../launcher/places.js";
import type { Files } from "../course/course.ts";
import { packageRoot } from "../course/package-root.ts";
import { loadCompiler } from "./typescript.ts";

const ts = loadCompiler();

export interface TypeErrorReport {
  /** A workspace path. */
  file: string;
  line: number;
  message: string;
}

/** The workspace exists only in memory, at a place from which this package's modules resolve. */
const root = `${join(packageRoot, "virtual-workspace").replaceAll("\\", "/")}/`;

/** An installed package has no Mastra beside it, but its site carries the editor's declarations. */
const shipped: Files = Object.assign(
  {},
  ...(isCheckout ? [] : globSync("dist/site/types/declarations.*.json", { cwd: packageRoot })).map(
    (path) => JSON.parse(readFileSync(join(packageRoot, path), "utf8")),
  ),
);

/** Parsing the packages' declarations is most of the work, and they do not change. */
const parsed = new Map<string, SourceFile | undefined>();
let previous: Program | undefined;

function createHost(files: Files, options: CompilerOptions): CompilerHost {
  const isVirtual = (path: string): boolean => `${path}/`.startsWith(root);
  const readFile = (path: string): string | undefined =>
    isVirtual(path)
      ? (files[path.slice(root.length)] ?? shipped[path.slice(root.length - 1)])
      : ts.sys.readFile(path);
  return {
    ...ts.createCompilerHost(options),
    readFile,
    getCurrentDirectory: () => root,
    fileExists: (path) =>
      isVirtual(path) ? readFile(path) !== undefined : ts.sys.fileExists(path),
    directoryExists: (path) => isVirtual(path) || ts.sys.directoryExists(path),
    getSourceFile(path, language) {
      if (!isVirtual(path) && parsed.has(path)) return parsed.get(path);
      const text = readFile(path);
      if (text === undefined) return undefined;
      if (parsed.get(path)?.text !== text)
        parsed.set(path, ts.createSourceFile(path, text, language));
      return parsed.get(path);
    },
  };
}

function configOf(files: Files): { compilerOptions?: object; include?: string[] } {
  return ts.parseConfigFileTextToJson("tsconfig.json", files["tsconfig.json"] ?? "{}").config;
}

/** The files in the folders that a workspace's tsconfig.json includes. */
export function includedPaths(files: Files): string[] {
  const { include = ["src"] } = configOf(files);
  return Object.keys(files).filter((path) => include.some((name) => path.startsWith(`${name}/`)));
}

/**
 * Type-checks a workspace by its own tsconfig.json, with no install in it. Reports on `roots` and
 * the workspace files that they import, or on those of them that are wanted.
 */
export function typeErrors(
  files: Files,
  roots = includedPaths(files),
  isWanted: (path: string) => boolean = () => true,
): TypeErrorReport[] {
  const { options } = ts.convertCompilerOptionsFromJson(configOf(files).compilerOptions, root);
  const rootNames = roots
    .filter((path) => /\.[cm]?ts$/.test(path) && path in files)
    .map((path) => root + path);

  const program = ts.createProgram(rootNames, options, createHost(files, options), previous);
  previous = program;
  return program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.startsWith(root) && fileName.slice(root.length) in files)
    .filter(({ fileName }) => isWanted(fileName.slice(root.length)))
    .flatMap((source) =>
      [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
        ({ start = 0, messageText }) => ({
          file: source.fileName.slice(root.length),
          line: source.getLineAndCharacterOfPosition(start).line + 1,
          message: ts.flattenDiagnosticMessageText(messageText, "\n"),
        }),
      ),
    );
}

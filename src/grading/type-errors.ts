import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { isCheckout } from "../launcher/places.js";
import type { Files } from "../course/course.ts";
import { packageRoot } from "../course/package-root.ts";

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
const parsed = new Map<string, ts.SourceFile | undefined>();
let previous: ts.Program | undefined;

function createHost(files: Files, options: ts.CompilerOptions): ts.CompilerHost {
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

/**
 * Type-checks a workspace by its own tsconfig.json, with no install in it. Reports on `roots`
 * (by default, the folders that the tsconfig includes) and the workspace files that they import.
 */
export function typeErrors(files: Files, roots?: string[]): TypeErrorReport[] {
  const { config } = ts.parseConfigFileTextToJson("tsconfig.json", files["tsconfig.json"] ?? "{}");
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  const folders: string[] = config.include ?? ["src"];
  const included = (path: string): boolean => folders.some((name) => path.startsWith(`${name}/`));
  const rootNames = (roots ?? Object.keys(files).filter(included))
    .filter((path) => /\.[cm]?ts$/.test(path) && path in files)
    .map((path) => root + path);

  const program = ts.createProgram(rootNames, options, createHost(files, options), previous);
  previous = program;
  return program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.startsWith(root) && fileName.slice(root.length) in files)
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

import ts from "typescript";
import type { Files } from "../course/course.ts";
import { packageRoot } from "../course/package-root.ts";
import type { CommentVolume } from "./comment-marks.ts";
import { loadCompiler } from "../grading/typescript.ts";
import { isEePath } from "./mastra-ee.ts";
import { createSlimmer } from "./slim-declarations.ts";

/** Declaration files that are always needed together. */
export interface Pack {
  /** The packages whose importers need them. None: every file needs them. */
  neededBy: string[];
  /** By their paths from "/node_modules/". */
  files: Files;
}

const root = packageRoot.replaceAll("\\", "/");

/** The same wherever npm put the package: in this one's node_modules, or beside it. */
function pathInEditor(path: string): string | undefined {
  const inside = path.startsWith(root) ? path.slice(root.length - 1) : path;
  return /\/node_modules\/.*/.exec(inside)?.[0];
}

function packageOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}

interface Trace {
  /** Every file that the compiler read. */
  files: Files;
  program: ts.Program;
}

/** Returns a function that has the compiler follow some imports. */
function createTracer(options: ts.CompilerOptions): (specifiers: string[]) => Trace {
  const { createProgram, createSourceFile } = loadCompiler();
  const entry = `${root}entry.ts`;
  const parsed = new Map<string, ts.SourceFile>();

  return (specifiers) => {
    const source = specifiers.map((specifier) => `import "${specifier}";`).join("\n");
    const files: Files = {};
    function readFile(path: string): string | undefined {
      // What other declarations import from there is then `any`.
      if (isEePath(path)) return undefined;
      const text = ts.sys.readFile(path);
      const shownAs = pathInEditor(path);
      if (text !== undefined && shownAs) files[shownAs] = text;
      return text;
    }
    const program = createProgram([entry], options, {
      ...ts.createCompilerHost(options),
      getCurrentDirectory: () => root,
      realpath: (path) => path,
      readFile,
      getSourceFile(path, language) {
        if (path === entry) return createSourceFile(path, source, language);
        const text = readFile(path);
        if (text === undefined) return undefined;
        if (!parsed.has(path)) parsed.set(path, createSourceFile(path, text, language));
        return parsed.get(path);
      },
    });
    return { files, program };
  };
}

/** Collects the declarations behind each of these imports. */
export function collectDeclarations(
  tsconfig: string,
  specifiers: string[],
): { options: ts.CompilerOptions; packs: Pack[]; comments: CommentVolume[] } {
  const { config } = ts.parseConfigFileTextToJson("tsconfig.json", tsconfig);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, "/");
  const trace = createTracer(options);

  const common = trace([]).files;
  const reached = [...Map.groupBy(specifiers, packageOf)].map(([name, entries]) => ({
    name,
    files: trace(entries).files,
  }));

  const packs: Record<string, Pack> = {};
  const everything: Files = Object.assign({}, common, ...reached.map(({ files }) => files));
  for (const [path, text] of Object.entries(everything)) {
    const users = path in common ? [] : reached.filter(({ files }) => path in files);
    const neededBy = users.map(({ name }) => name);
    (packs[neededBy.join()] ??= { neededBy, files: {} }).files[path] = text;
  }

  const { program } = trace(specifiers);
  const sources = new Map(
    program.getSourceFiles().map((file) => [pathInEditor(file.fileName), file]),
  );
  const { slim, closeVolume, volumes } = createSlimmer(program);
  for (const { files } of Object.values(packs)) {
    closeVolume();
    for (const path of Object.keys(files)) {
      const source = sources.get(path);
      if (source && !path.endsWith(".json")) files[path] = slim(source, path);
    }
  }
  return { options, packs: Object.values(packs), comments: volumes };
}

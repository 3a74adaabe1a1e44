import { type Node, parse, type Program } from "acorn";
import { simple as walk } from "acorn-walk";
import MagicString from "magic-string";
import { transform } from "sucrase";
import { SourceError } from "./source-error.ts";

export interface ImportRequest {
  specifier: string;
  line: number;
  dynamic: boolean;
}

export interface CompiledModule {
  /** The body of an async function with `moduleParameters`. Lines match the source. */
  code: string;
  imports: ImportRequest[];
}

export const moduleParameters = "require, exports, __import, __meta, __carry, __carryEach";

const namespaceWithValues =
  /^[ \t]*(export\s+)?namespace\s+[\w.]+\s*\{\s*$(\n(\s.*)?)*?\n\s+export\s+(const|let|function|class|enum|async)\b/m;

const lineAt = (text: string, index: number): number => text.slice(0, index).split("\n").length;

/** Strips types and turns imports into `require` calls, keeping every line where it was. */
function translate(file: string, source: string): { code: string; tree: Program } {
  // Sucrase would drop such a namespace without a word.
  const namespace = namespaceWithValues.exec(source);
  if (namespace) {
    throw new SourceError(`${file} has a namespace that holds values. Use plain exports instead.`, {
      file,
      line: lineAt(source, namespace.index),
    });
  }
  try {
    const { code } = file.endsWith(".json")
      ? { code: `Object.assign(exports, { default: ${source} });` }
      : transform(source.replace(/^#!/, "//"), {
          transforms: ["typescript", "imports"],
          disableESTransforms: true,
          preserveDynamicImport: true,
        });
    const tree = parse(code, {
      ecmaVersion: "latest",
      sourceType: "module",
      locations: true,
    });
    return { code, tree };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const line = loc?.line ?? 1;
    const cause = message.replace(/ \(\d+:\d+\)$/, "");
    throw new SourceError(`Syntax error in ${file}, line ${line}: ${cause}`, { file, line });
  }
}

function compileAfresh(file: string, source: string): CompiledModule {
  const { code, tree } = toJavaScript(file, source);
  const output = new MagicString(code);
  const imports: ImportRequest[] = [];

  const wrap = (node: Node, helper: string): void => {
    output.prependRight(node.start, ` ${helper}((`).appendLeft(node.end, "))");
  };
  const note = (node: Node | undefined, dynamic: boolean): void => {
    if (node && "value" in node && typeof node.value === "string") {
      imports.push({ specifier: node.value, line: node.loc?.start.line ?? 1, dynamic });
    }
  };

  walk(tree, {
    AwaitExpression: (node) => wrap(node.argument, "__carry"),
    ForOfStatement: (node) => node.await && wrap(node.right, "__carryEach"),
    CallExpression({ callee, arguments: [specifier] }) {
      if (callee.type === "Identifier" && callee.name === "require") note(specifier, false);
    },
    ImportExpression(node) {
      output.update(node.start, node.start + "import".length, "__import");
      note(node.source, true);
    },
    MetaProperty(node) {
      if (node.meta.name === "import") output.update(node.start, node.end, "__meta");
    },
  });
  return { code: output.toString(), imports };
}

/** Remembers each file's latest result, so a prepared sandbox works only on what was edited. */
function remembered<Result>(
  work: (file: string, source: string) => Result,
): (file: string, source: string) => Result {
  const latest = new Map<string, { source: string; result: Result }>();
  return (file, source) => {
    const known = latest.get(file);
    if (known?.source === source) return known.result;
    const result = work(file, source);
    latest.set(file, { source, result });
    return result;
  };
}

export const toJavaScript = remembered(translate);
export const compile = remembered(compileAfresh);

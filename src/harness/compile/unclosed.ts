// A parser notices an unclosed brace or template only much later. These find where it opens, by
// closing it and parsing again.
import { type File, type Node, traverseFast } from "@babel/types";

type TryParse = (source: string) => File | undefined;

export interface Unclosed {
  line: number;
  cause: string;
}

/** Each try parses the whole file. */
const maxTries = 8;

function unclosedTemplate(lines: string[], errorLine: number, parse: TryParse): number | undefined {
  const odd = lines
    .slice(0, errorLine)
    .flatMap((text, index) => (text.split("`").length % 2 === 0 ? [index] : []));
  const index = odd.slice(-maxTries).findLast((at) => {
    const closed = lines[at]!.replace(/[\s;,)]{0,20}$/, "`$&");
    return parse(lines.with(at, closed).join("\n"));
  });
  return index === undefined ? undefined : index + 1;
}

/** The first block to end further left than it began has taken the brace of the one around it. */
function unclosedBrace(source: string, lines: string[], parse: TryParse): number | undefined {
  const tree = parse(`${source}\n}`);
  if (!tree) return undefined;
  const indentOf = (line: number): number => lines[line - 1]?.search(/\S/) ?? -1;
  let first: Node | undefined;
  traverseFast(tree, (node) => {
    if (source[node.start!] !== "{" || node.end! > (first?.end ?? Infinity)) return;
    if (indentOf(node.loc!.end.line) < indentOf(node.loc!.start.line)) first = node;
  });
  return first?.loc?.start.line;
}

export function findUnclosed(
  source: string,
  errorLine: number,
  parse: TryParse,
): Unclosed | undefined {
  const lines = source.split("\n");
  const template = unclosedTemplate(lines, errorLine, parse);
  if (template) return { line: template, cause: "Unterminated template. A closing ` is missing." };
  const brace = unclosedBrace(source, lines, parse);
  if (!brace) return undefined;
  return {
    line: brace,
    cause: '"}" expected. By the indentation, this line\'s "{" is not closed.',
  };
}

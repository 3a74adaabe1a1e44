import { readCourseFile } from "./load.ts";
import { UserError } from "./user-error.ts";

export interface SnippetSource {
  /** From the course root. */
  file: string;
  /** Text on the first line to show. Without it, the snippet starts at the top. */
  from?: string;
  /** Text on the last line to show. Without it, `from` shows the whole statement it opens. */
  to?: string;
}

const indentOf = (line: string): number => line.search(/\S/);

/** The last line of the statement that starts at `first`, going by Prettier's indentation. */
function endOfStatement(lines: string[], first: number): number {
  const indent = indentOf(lines[first] ?? "");
  let last = first;
  for (let index = first + 1; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (line.trim() === "") continue;
    const closes = indentOf(line) === indent && /^\s*[)\]}>]/.test(line);
    if (indentOf(line) <= indent && !closes) break;
    last = index;
  }
  return last;
}

function dedent(lines: string[]): string {
  // The lines of a template literal may start further left than the code around them.
  const margin = indentOf(lines.find((line) => line.trim()) ?? "");
  return lines
    .map((line) => line.slice(Math.min(margin, indentOf(line))))
    .join("\n")
    .trim();
}

/** Lessons and slides quote code through this, so that they show only code that compiles. */
export function readSnippet(root: string, { file, from, to }: SnippetSource): string {
  const lines = readCourseFile(root, file).split("\n");
  const find = (text: string, start: number): number => {
    const index = lines.findIndex((line, at) => at >= start && line.includes(text));
    if (index >= 0) return index;
    throw new UserError(`${file} has no line with "${text}". Correct the snippet that quotes it.`);
  };
  const first = from === undefined ? 0 : find(from, 0);
  if (to !== undefined) return dedent(lines.slice(first, find(to, first) + 1));
  return dedent(from === undefined ? lines : lines.slice(first, endOfStatement(lines, first) + 1));
}

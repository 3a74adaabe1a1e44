import { type Course, type Files, pickFiles } from "../../course/course.ts";
import type { Outline } from "../../harness/normal-form/normal-form.ts";
import { followImports } from "../../harness/reachable.ts";
import { isOwnWork, type Mark, type OwnCode, readOwnCode, writeOwnCode } from "./own-code.ts";
import { everyHashOf, type Passage, passagesOf } from "./passages.ts";

/** No sandbox stops this process, so it parses only so much for one stage. */
const mostCharacters = 200_000;

export type Collector = (mark: Mark, learnerFiles: Files, outline: Outline) => void;

function readPassages(files: Files, outline: Outline): Passage[] | undefined {
  const { paths } = followImports(files, Object.keys(outline.exports));
  if (Object.values(pickFiles(files, paths)).join("").length > mostCharacters) return undefined;
  try {
    return passagesOf(files, outline);
  } catch {
    // The report lists the stage as not compared.
    return undefined;
  }
}

function toOwnCode(passages: Passage[], files: Files): OwnCode {
  const found = new Map<string, Record<number, number[]>>();
  for (const { hash, tokens } of passages) {
    for (const { loc } of tokens) {
      if (!loc?.filename) continue;
      const lines = found.get(loc.filename) ?? {};
      found.set(loc.filename, lines);
      const onLine = (lines[loc.start.line] ??= []);
      if (onLine.at(-1) !== hash) onLine.push(hash);
    }
  }
  return {
    formatVersion: 1,
    hashes: [...new Set(passages.map(({ hash }) => hash))],
    files: [...found].map(([path, lines]) => ({ path, text: files[path] ?? "", lines })),
  };
}

/** Gives a function that notes a marked stage's own code in `out`, for `findSimilar`. */
export function createCollector({ starters, solutions }: Course, out: string): Collector {
  const supplied = new Map<string, Set<number>>();

  return (mark, files, outline) => {
    if (!isOwnWork(mark) || readOwnCode(out, mark)) return;
    // The hints quote the solution, so leaving that out leaves them out too.
    const discounted =
      supplied.get(mark.id) ??
      new Set([starters, solutions].flatMap((given) => everyHashOf(given, outline)));
    supplied.set(mark.id, discounted);
    const own = readPassages(files, outline)?.filter(({ hash }) => !discounted.has(hash));
    if (own) writeOwnCode(out, mark, toOwnCode(own, files));
  };
}

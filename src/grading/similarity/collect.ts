import { type Files, findStage, pickFiles } from "../../course/course.ts";
import type { Outline } from "../../harness/normal-form/normal-form.ts";
import { followImports } from "../../harness/reachable.ts";
import type { StageReport } from "../../harness/report.ts";
import { stageReferences } from "../grade.ts";
import { hashJson } from "../hash.ts";
import type { PreparedCourse } from "../prepare.ts";
import { type OwnCode, readOwnCode, writeOwnCode } from "./own-code.ts";
import { everyHashOf, type Passage, passagesOf } from "./passages.ts";

/** This process has no sandbox to stop it, so it reads at most ten times the longest solution. */
const mostCharacters = 200_000;

type Verdict = Pick<StageReport, "id" | "fingerprint" | "reference">;
export type Collector = (codeHash: string, files: Files, verdicts: Verdict[]) => Promise<void>;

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

function addStage(code: OwnCode, id: string, passages: Passage[], files: Files): void {
  function indexOf(path: string): number {
    const index = code.files.findIndex((file) => file.path === path);
    return index >= 0 ? index : code.files.push({ path, text: files[path] ?? "" }) - 1;
  }
  code.stages[id] = passages.map(({ hash, tokens }) => {
    const places = tokens.flatMap(({ loc }) => (loc?.filename ? loc : []));
    const lines = places.map(({ filename, start }): [number, number] => [
      indexOf(filename),
      start.line,
    ]);
    return { hash, lines: [...new Map(lines.map((line) => [line.join(), line])).values()] };
  });
}

/** Gives a function that notes a graded hand-in's own code in `out`, for `findSimilar`. */
export function createCollector(course: PreparedCourse, out: string): Collector {
  const courseHash = hashJson([course.starters, course.solutions]);
  const referenceOf = stageReferences(course);
  const supplied = new Map<string, Set<number>>();

  /** The hints quote the solution, so leaving that out leaves them out too. */
  function suppliedFor(id: string, outline: Outline): Set<number> {
    const hashes =
      supplied.get(id) ??
      new Set([course.starters, course.solutions].flatMap((files) => everyHashOf(files, outline)));
    supplied.set(id, hashes);
    return hashes;
  }

  return async (codeHash, files, verdicts) => {
    const stored = readOwnCode(out, codeHash);
    const code: OwnCode =
      stored?.courseHash === courseHash
        ? stored
        : { formatVersion: 1, courseHash, files: [], stages: {} };
    // A fingerprint shows that a sandbox has read this code within its limits.
    const unread = verdicts.filter(
      ({ id, fingerprint, reference }) => fingerprint && !reference && !code.stages[id],
    );
    for (const { id } of unread) {
      const outline = await referenceOf(findStage(course, id));
      const discounted = suppliedFor(id, outline);
      const own = readPassages(files, outline)?.filter(({ hash }) => !discounted.has(hash));
      if (own) addStage(code, id, own, files);
    }
    if (unread.length > 0) writeOwnCode(out, codeHash, code);
  };
}

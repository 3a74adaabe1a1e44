import { isOwnWork, type Mark, type OwnCode, readOwnCode } from "./own-code.ts";
import { type Match, rankMatches, type Work } from "./rank.ts";

/** What is needed of a graded hand-in. All have the same stages, in the same order. */
export interface Compared {
  name: string;
  stages: Mark[];
}

export interface Excerpt {
  path: string;
  /** The matching lines, with their neighbours. */
  lines: { number: number; text: string; matches: boolean }[];
}

export interface SimilarPair {
  /** Two sides. One has several names where those learners have just the same code. */
  sides: string[][];
  /** How many passages they share. */
  shared: number;
  stages: { id: string; similarity: number; excerpts?: Excerpt[][] }[];
}

export interface Similarity {
  /** Those that share most come first. */
  pairs: SimilarPair[];
  /** Started stages whose code does not parse, is too large, or is no longer in the folder. */
  notCompared: { name: string; stageIds: string[] }[];
}

/** Code is shown for this many pairs and stages, which keeps the report quick to open. */
export const shown = { pairs: 50, stages: 3 };

function excerptsOf(code: OwnCode | undefined, hashes: number[]): Excerpt[] {
  const shared = new Set(hashes);
  return (code?.files ?? []).flatMap(({ path, text, lines: hashesOn }) => {
    const isShared = (line: number): boolean =>
      (hashesOn[line] ?? []).some((hash) => shared.has(hash));
    const lines = text
      .split(/\r\n|[\n\r\u2028\u2029]/)
      .map((text, at) => ({ number: at + 1, text, matches: isShared(at + 1) }))
      .filter(({ matches }, at, all) => matches || all[at - 1]?.matches || all[at + 1]?.matches);
    return lines.length > 0 ? { path, lines } : [];
  });
}

function describe(match: Match<Compared>, withCode: boolean, out: string): SimilarPair {
  const { left, right, shared } = match;
  const sides =
    left === right
      ? [left.members.slice(0, 1), left.members.slice(1)]
      : [left.members, right.members];
  const stages = match.stages.map(({ index, similarity, hashes }, place) => {
    const marks = sides.flatMap(([first]) => first?.stages[index] ?? []);
    const excerpts =
      withCode && place < shown.stages
        ? marks.map((mark) => excerptsOf(readOwnCode(out, mark), hashes))
        : undefined;
    return { id: marks[0]?.id ?? "", similarity, excerpts };
  });
  return { sides: sides.map((side) => side.map(({ name }) => name)), shared, stages };
}

/** Ranks the pairs of hand-ins whose own code is alike, from what a `Collector` left in `out`. */
export function findSimilar(handIns: Compared[], out: string): Similarity {
  const notCompared: Similarity["notCompared"] = [];
  const works = new Map<string, Work<Compared>>();
  for (const handIn of handIns) {
    const { name, stages } = handIn;
    const hashes = stages.map((mark) => (isOwnWork(mark) ? readOwnCode(out, mark)?.hashes : []));
    const stageIds = stages.filter((_, at) => !hashes[at]).map(({ id }) => id);
    if (stageIds.length > 0) notCompared.push({ name, stageIds });
    const key = stages.map(({ fingerprint }, at) => (hashes[at]?.length ? fingerprint : "")).join();
    const work = works.get(key) ?? { members: [], stages: hashes.map((list) => list ?? []) };
    work.members.push(handIn);
    works.set(key, work);
  }
  const matches = rankMatches([...works.values()]);
  return {
    pairs: matches.map((match, rank) => describe(match, rank < shown.pairs, out)),
    notCompared,
  };
}

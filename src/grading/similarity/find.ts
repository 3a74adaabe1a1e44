import type { StageMark } from "../cohort/cohort.ts";
import { type OwnCode, readOwnCode } from "./own-code.ts";
import { type Match, rankMatches, type Work } from "./rank.ts";

type Mark = Pick<StageMark, "id" | "fingerprint" | "reference" | "untouched">;

/** What is needed of a graded hand-in. */
export interface Compared {
  name: string;
  codeHash: string;
  stages: Mark[];
}

export interface Excerpt {
  path: string;
  /** The matching lines, with their neighbours. */
  lines: { number: number; text: string; matches: boolean }[];
}

export interface SimilarPair {
  /** A side has several names where those learners have just the same code. */
  sides: [string[], string[]];
  /** How many passages they share. */
  shared: number;
  stages: { id: string; similarity: number; excerpts?: [Excerpt[], Excerpt[]] }[];
}

export interface Similarity {
  /** Those that share most come first. */
  pairs: SimilarPair[];
  /** Started stages whose code does not parse, is too large, or is no longer in the folder. */
  notCompared: { name: string; stageIds: string[] }[];
}

/** Code is shown for this many pairs and stages, which keeps the report quick to open. */
export const shown = { pairs: 50, stages: 3 };

const isOwn = ({ fingerprint, untouched, reference }: Mark): boolean =>
  fingerprint !== undefined && !untouched && !reference;

function excerptsOf(code: OwnCode | undefined, stageId: string, hashes: number[]): Excerpt[] {
  const shared = new Set(hashes);
  const places = (code?.stages[stageId] ?? [])
    .filter(({ hash }) => shared.has(hash))
    .flatMap(({ lines }) => lines);
  return [...Map.groupBy(places, ([file]) => file)].map(([file, inFile]) => {
    const { path = "", text = "" } = code?.files[file] ?? {};
    const matching = new Set(inFile.map(([, line]) => line));
    const lines = text
      .split(/\r\n|[\n\r\u2028\u2029]/)
      .map((text, at) => ({ number: at + 1, text, matches: matching.has(at + 1) }))
      .filter(({ number }) => [number - 1, number, number + 1].some((near) => matching.has(near)));
    return { path, lines };
  });
}

/** Ranks the pairs of hand-ins whose own code is alike, from what a `Collector` left in `out`. */
export function findSimilar(handIns: Compared[], stageIds: string[], out: string): Similarity {
  const notCompared: Similarity["notCompared"] = [];
  const works = new Map<string, Work<Compared>>();
  for (const handIn of handIns) {
    const own = handIn.stages.filter(isOwn);
    const code = readOwnCode(out, handIn.codeHash)?.stages ?? {};
    const unread = own.map(({ id }) => id).filter((id) => !code[id]);
    if (unread.length > 0) notCompared.push({ name: handIn.name, stageIds: unread });
    const read = own.filter(({ id }) => code[id]);
    const key = read.map(({ fingerprint }) => fingerprint).join();
    const stages = stageIds.map((id) => [...new Set(code[id]?.map(({ hash }) => hash))]);
    if (!works.get(key)?.members.push(handIn)) works.set(key, { members: [handIn], stages });
  }

  function describe({ left, right, stages, shared }: Match<Compared>, rank: number): SimilarPair {
    const sides =
      left === right
        ? [left.members.slice(0, 1), left.members.slice(1)]
        : [left.members, right.members];
    const [one, other] = sides.map(([first]) =>
      first && rank < shown.pairs ? readOwnCode(out, first.codeHash) : undefined,
    );
    return {
      sides: sides.map((side) => side.map(({ name }) => name)) as SimilarPair["sides"],
      shared,
      stages: stages.map(({ index, similarity, hashes }, place) => {
        const id = stageIds[index] ?? "";
        if (!one || place >= shown.stages) return { id, similarity };
        return {
          id,
          similarity,
          excerpts: [excerptsOf(one, id, hashes), excerptsOf(other, id, hashes)],
        };
      }),
    };
  }

  return { pairs: rankMatches([...works.values()]).map(describe), notCompared };
}

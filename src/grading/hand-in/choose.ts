import type { Copy } from "./copy.ts";
import { type Entry, sourceEnding } from "./entry.ts";
import { type CourseLayout, isSameCode, ownedPaths } from "./layout.ts";
import type { ReadText } from "./source-text.ts";

export interface Choice {
  /** The copies that files were taken from, the best first. */
  used: Copy[];
  files: Map<string, Entry>;
  notes: string[];
}

interface Weighed {
  copy: Copy;
  /** The owned files that are not the starter. */
  started: string[];
  /** Compared in order. Higher is better. */
  rank: number[];
}

const countStubs = (text = ""): number => text.split("Not implemented").length - 1;

async function weigh(
  copy: Copy,
  all: Copy[],
  course: CourseLayout,
  read: ReadText,
): Promise<Weighed> {
  const started: { path: string; text: string; entry: Entry }[] = [];
  for (const path of ownedPaths(course)) {
    const entry = copy.files.get(path);
    const text = entry && (await read(entry)).text;
    if (entry && text && !isSameCode(text, course.starters[path]))
      started.push({ path, text, entry });
  }
  const stubsFilled = started.reduce(
    (sum, { path, text }) => sum + countStubs(course.starters[path]) - countStubs(text),
    0,
  );
  const isBackup = all.some(
    (other) =>
      other !== copy && other.project !== undefined && copy.location.startsWith(other.project),
  );
  const latest = (of: (entry: Entry) => number | undefined): number =>
    Math.max(0, ...started.map(({ entry }) => of(entry) || 0));
  const rank = [
    // Another release's starter differs from ours, but fills no stub.
    stubsFilled > 0,
    started.length > 0,
    !isBackup,
    latest(({ upload }) => upload),
    // A browser saves a second "work.zip" as "work (1).zip".
    Number(/\((\d+)\)/.exec(copy.location)?.[1] ?? 0),
    started.some(({ path, text }) => !isSameCode(text, course.solutions[path])),
    stubsFilled,
    latest(({ modifiedAt }) => modifiedAt),
  ];
  return { copy, started: started.map(({ path }) => path), rank: rank.map(Number) };
}

function byRank(left: Weighed, right: Weighed): number {
  const differences = left.rank.map((value, index) => (right.rank[index] ?? 0) - value);
  return differences.find((difference) => difference !== 0) ?? 0;
}

/** Takes each file from the best copy in which it is not the starter, and says what lost. */
export async function chooseFiles(
  copies: Copy[],
  course: CourseLayout,
  read: ReadText,
): Promise<Choice> {
  if (copies.length === 1) return { used: copies, files: (copies[0] as Copy).files, notes: [] };
  const ranked: Weighed[] = [];
  for (const copy of copies) ranked.push(await weigh(copy, copies, course, read));
  ranked.sort(byRank);

  const owned = ownedPaths(course);
  const winners = new Map<string, Copy>();
  for (const path of owned) {
    const winner =
      ranked.find(({ started }) => started.includes(path)) ??
      ranked.find(({ copy }) => copy.files.has(path));
    if (winner) winners.set(path, winner.copy);
  }
  const used = ranked
    .map(({ copy }) => copy)
    .filter((copy, index) => index === 0 || [...winners.values()].includes(copy));
  for (const copy of used) {
    for (const path of copy.files.keys()) if (!winners.has(path)) winners.set(path, copy);
  }
  const files = new Map([...winners].map(([path, copy]) => [path, copy.files.get(path) as Entry]));

  const notes: string[] = [];
  for (const { copy, started } of ranked.filter(({ started }) => started.length > 0)) {
    for (const [path, entry] of copy.files) {
      const chosen = files.get(path);
      const isWork = owned.includes(path) ? started.includes(path) : sourceEnding.test(path);
      if (!chosen || chosen === entry || !isWork || Object.hasOwn(course.given, path)) continue;
      if ((await read(chosen)).text === (await read(entry)).text) continue;
      notes.push(`Two copies of the work differ. ${chosen.path} was used, and not ${entry.path}.`);
      break;
    }
  }
  return { used, files, notes };
}

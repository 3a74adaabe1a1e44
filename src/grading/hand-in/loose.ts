import { isLearnerPath } from "../../course/course.ts";
import type { Copy } from "./copy.ts";
import { baseName, checkLimit, type Entry, folderOf, sourceEnding } from "./entry.ts";
import { type CourseLayout, ownedPaths } from "./layout.ts";
import type { ReadText } from "./source-text.ts";

/** Without what a browser or a platform adds to a second file of one name: "a (1).ts", "a-1.ts". */
const originalName = (path: string): string =>
  baseName(path)
    .replace(/( ?\(\d+\)|-\d+)(?=\.\w+$)/, "")
    .toLowerCase();

const withoutEnding = (path: string): string => path.replace(sourceEnding, "");

function joinPath(importer: string, specifier: string): string {
  const names = importer.split("/").slice(0, -1);
  for (const name of specifier.split("/")) {
    if (name === "..") names.pop();
    else if (name !== ".") names.push(name);
  }
  return names.join("/");
}

/** The share of the starter's exported names that `text` has too. */
function likeness(text: string, starter = ""): number {
  const exported = [...starter.matchAll(/^export (?:async )?\w+\*? (\w+)/gm)];
  const words = new Set(text.match(/\w+/g));
  return exported.filter(([, name = ""]) => words.has(name)).length / (exported.length || 1);
}

/** Adds the helpers that the files import, each at the path by which it is imported. */
async function addHelpers(
  files: Map<string, Entry>,
  entries: Entry[],
  course: CourseLayout,
  read: ReadText,
): Promise<void> {
  const taken = new Set([...ownedPaths(course), ...Object.keys(course.given)].map(withoutEnding));
  for (const [importer, { path: sentAs }] of files) {
    const { text = "" } = await read(files.get(importer) as Entry);
    const specifiers = new Set(text.match(/(?<=["'`])\.\.?\/[^"'`?\n]+/g));
    for (const specifier of [...specifiers].slice(0, 100)) {
      const target = withoutEnding(joinPath(importer, specifier));
      if (taken.has(target) || !isLearnerPath(course, target)) continue;
      const expected = withoutEnding(joinPath(sentAs, specifier));
      const isBeside = ({ path }: Entry): boolean =>
        folderOf(path) === folderOf(sentAs) &&
        withoutEnding(originalName(path)) === baseName(target).toLowerCase();
      const index = entries.find(({ path }) => withoutEnding(path) === `${expected}/index`);
      const helper =
        entries.find(({ path }) => withoutEnding(path) === expected) ??
        entries.find(isBeside) ??
        index;
      if (!helper) continue;
      const ending = sourceEnding.exec(helper.path)?.[0] ?? "";
      files.set(`${target}${helper === index ? "/index" : ""}${ending}`, helper);
      checkLimit("sourceFiles", files.size);
    }
  }
}

/**
 * Makes a copy of each file that has an owned file's name but not its folder. Where several owned
 * files have that name, what it exports decides. Beside a workspace, the name alone is not enough.
 */
export async function placeLooseFiles(
  all: Entry[],
  course: CourseLayout,
  read: ReadText,
  besideWorkspace: boolean,
): Promise<{ copies: Copy[]; notes: string[] }> {
  const ownedByName = Map.groupBy(ownedPaths(course), originalName);
  const depth = ({ path }: Entry): number => path.split("/").length;
  const entries = all.toSorted((a, b) => depth(a) - depth(b) || (b.upload ?? 0) - (a.upload ?? 0));
  const named = entries.filter(({ path }) => ownedByName.has(originalName(path)));
  checkLimit("copies", named.length);
  const copies: Copy[] = [];
  const notes: string[] = [];
  for (const entry of named) {
    if (copies.some(({ files }) => [...files.values()].includes(entry))) continue;
    const { text = "" } = await read(entry);
    const places = ownedByName.get(originalName(entry.path)) ?? [];
    const scores = places.map((path) => likeness(text, course.starters[path]));
    const best = Math.max(...scores);
    if (best === 0 && besideWorkspace) continue;
    const [place = "", ...rivals] = places.filter((_, index) => scores[index] === best);
    if (rivals.length > 0) {
      notes.push(`${entry.path} was left out: it could be ${[place, ...rivals].join(" or ")}.`);
      continue;
    }
    const files = new Map([[place, entry]]);
    await addHelpers(files, entries, course, read);
    copies.push({ location: entry.path, files });
  }
  return { copies, notes };
}

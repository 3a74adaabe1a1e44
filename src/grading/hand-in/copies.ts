import type { Copy } from "./copy.ts";
import { checkLimit, type Entry, isWithin } from "./entry.ts";
import { type CourseLayout, isCoursesOwn, ownedPaths } from "./layout.ts";
import { placeLooseFiles } from "./loose.ts";
import type { ReadText } from "./source-text.ts";

const source = "src/";

/** The folders in which any of `endings` lies, whatever the case of its letters. */
function foldersHolding(entries: Entry[], endings: string[]): string[] {
  const lowerCase = endings.map((ending) => `/${ending.toLowerCase()}`);
  const folders = entries.flatMap(({ path }) => {
    const name = `/${path.toLowerCase()}`;
    const match = lowerCase.find((ending) => name.endsWith(ending));
    return match ? [path.slice(0, 1 - match.length)] : [];
  });
  const distinct = [...new Set(folders)].sort();
  checkLimit("copies", distinct.length);
  return distinct;
}

function copyOf(folder: string, entries: Entry[]): Copy {
  const inside = entries.filter(({ path }) => isWithin(folder, path));
  return {
    location: folder,
    files: new Map(inside.map((entry) => [source + entry.path.slice(folder.length), entry])),
  };
}

const outside = (entries: Entry[], copies: Copy[]): Entry[] =>
  entries.filter(({ path }) => !copies.some(({ location }) => isWithin(location, path)));

/** Workspaces, with the course's files under src/. */
export function findProjects(entries: Entry[], course: CourseLayout): Copy[] {
  return foldersHolding(entries, ownedPaths(course)).map((project) => {
    const spelt = entries.find(
      ({ path }) => path.startsWith(project) && /^src\//i.test(path.slice(project.length)),
    );
    const folder = spelt?.path.slice(0, project.length + source.length) ?? project + source;
    return { ...copyOf(folder, entries), project };
  });
}

/** Finds the work in each shape that it is sent in: a workspace, src's contents, or loose files. */
export async function findCopies(
  entries: Entry[],
  course: CourseLayout,
  read: ReadText,
): Promise<{ copies: Copy[]; notes: string[] }> {
  const projects = findProjects(entries, course);
  const rest = outside(entries, projects).filter(({ path }) => !isCoursesOwn(course, path));
  const belowSource = ownedPaths(course)
    .map((path) => path.slice(source.length))
    .filter((path) => path.includes("/"));
  const contents = foldersHolding(rest, belowSource).map((folder) => copyOf(folder, rest));
  const loose = await placeLooseFiles(outside(rest, contents), course, read, projects.length > 0);
  return { copies: [...projects, ...contents, ...loose.copies], notes: loose.notes };
}

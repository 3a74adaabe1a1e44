import {
  existsSync,
  lstatSync,
  openAsBlob,
  readdirSync,
  readFileSync,
  type Stats,
  statSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { UserError } from "../../course/user-error.ts";
import {
  assembleHandIn,
  type CourseLayout,
  type Entry,
  findProjects,
  type HandIn,
  isIgnored,
} from "./hand-in.ts";

/** Far more than a workspace holds. It keeps a wrong path, such as a home folder, quick. */
const maxEntries = 20_000;

export function isZipName(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Lists the files at or below `start` without following links. */
function walk(folder: string, start: string[]): { path: string; stats: Stats }[] {
  const files = [];
  const paths = start.filter((path) => !isIgnored(path));
  for (const path of paths) {
    if (paths.length > maxEntries) {
      throw new UserError(
        `The hand-in has over ${maxEntries} files and folders. Send only the workspace.`,
      );
    }
    const stats = lstatSync(`${folder}/${path}`, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      const names = readdirSync(`${folder}/${path}`);
      for (const name of names) if (!isIgnored(name)) paths.push(`${path}/${name}`);
    } else if (stats) {
      files.push({ path, stats });
    }
  }
  return files;
}

function listEntries(folder: string, start: string[]): Entry[] {
  return walk(folder, start).map(({ path, stats }) => ({
    path,
    size: stats.size,
    read: stats.isFile() ? async () => readFileSync(join(folder, path)) : undefined,
  }));
}

export interface Stamp {
  path: string;
  size: number;
  modifiedAt: number;
  /** Unlike the time of modification, copying and unpacking cannot set this back. */
  changedAt: number;
}

/** What the file system says of every file at or below `path`, if they can all be listed. */
export function stampsOf(path: string): Stamp[] | undefined {
  try {
    return walk(dirname(path), [basename(path)]).map(({ path, stats }) => ({
      path,
      size: stats.size,
      modifiedAt: stats.mtimeMs,
      changedAt: stats.ctimeMs,
    }));
  } catch {
    return undefined;
  }
}

async function readZipFile(path: string, course: CourseLayout): Promise<HandIn> {
  const { readZip } = await import("./zip.ts");
  return readZip(await openAsBlob(path), course);
}

async function readFolder(folder: string, course: CourseLayout): Promise<HandIn> {
  const names = readdirSync(folder);
  const sourceFolder = names.filter((name) => name === "src");
  const sources = listEntries(folder, sourceFolder);
  if (findProjects(sources, course)[0] === "") return assembleHandIn(sources, course);
  if (sources.some(({ path, read }) => path === "src" && !read)) {
    throw new UserError(
      "src is a symbolic link, which is never followed. Put the real folder there.",
    );
  }

  const entries = listEntries(folder, names);
  // Course platforms put each learner's upload in a folder of its own.
  const [zip, otherZip] = entries.filter(({ path, read }) => read && isZipName(path));
  if (!zip || findProjects(entries, course).length > 0) return assembleHandIn(entries, course);
  if (!otherZip) return readZipFile(join(folder, zip.path), course);
  throw new UserError(
    `The hand-in holds more than one zip (${zip.path} and ${otherZip.path}). Keep the one to grade.`,
  );
}

/** Reads a folder or a zip. A hand-in that cannot be graded at all is a `UserError`. */
export async function readHandIn(path: string, course: CourseLayout): Promise<HandIn> {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return await readFolder(path, course);
    if (stats.isFile()) return await readZipFile(path, course);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new UserError(`The hand-in cannot be read (${error.message}). Check its permissions.`);
  }
  throw new UserError("The hand-in is a pipe or a device. Send a folder or a zip.");
}

export function requirePath(path: string): void {
  if (!existsSync(path)) throw new UserError(`${path} does not exist. Check the path.`);
}

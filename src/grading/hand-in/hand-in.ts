// The page's import reads zips with this too, so its messages do not speak of handing in.
import { type Course, type Files, isLearnerPath } from "../../course/course.ts";
import { UserError } from "../../course/user-error.ts";

export type CourseLayout = Pick<Course, "stages" | "given">;

/** Why one file cannot be graded. It fails only the stages that need that file. */
export interface FileProblem {
  path: string;
  kind: "missing" | "wrong-case" | "unreadable";
  message: string;
}

export interface HandIn {
  /** The learner's own files, with LF line endings and no byte order mark. */
  files: Files;
  problems: FileProblem[];
}

/** A file in a folder or a zip, not yet read. */
export interface Entry {
  path: string;
  size: number;
  /** Absent for a link, a pipe or a device, which are never opened. */
  read?: () => Promise<Uint8Array>;
}

const megabyte = 1024 * 1024;
const limits = { fileBytes: megabyte, sourceFiles: 500, totalBytes: 50 * megabyte };

const ignoredName = /^(node_modules|__MACOSX|\.git|\.mastra|\.workshop|\._.*)$/;
const sourceName = /\.([cm]?[jt]sx?|json)$/i;

export function isIgnored(path: string): boolean {
  return path.split("/").some((name) => ignoredName.test(name));
}

export function ownedPaths(course: CourseLayout): string[] {
  return course.stages.flatMap(({ files }) => files);
}

export function checkTotalSize(entries: Entry[]): void {
  if (entries.reduce((sum, { size }) => sum + size, 0) <= limits.totalBytes) return;
  throw new UserError(
    `The files are over the limit of ${limits.totalBytes / megabyte} MB unpacked. ` +
      "Keep only the src folder, without large files.",
  );
}

/** The folders that hold the course's files, as prefixes. A copy inside a project is part of it. */
export function findProjects(entries: Entry[], course: CourseLayout): string[] {
  const owned = ownedPaths(course).map((path) => `/${path.toLowerCase()}`);
  const prefixes = entries.flatMap(({ path }) => {
    const lowerCase = `/${path.toLowerCase()}`;
    const match = owned.find((ending) => lowerCase.endsWith(ending));
    return match ? [path.slice(0, 1 - match.length)] : [];
  });
  const projects: string[] = [];
  for (const prefix of prefixes.sort()) {
    const previous = projects.at(-1);
    if (previous === undefined || !prefix.startsWith(previous)) projects.push(prefix);
  }
  return projects;
}

function findRoot(entries: Entry[], course: CourseLayout): string {
  const [root, other] = findProjects(entries, course);
  if (other !== undefined) {
    throw new UserError(`There is more than one project (${root} and ${other}). Keep only one.`);
  }
  if (root !== undefined) return root;
  const example = ownedPaths(course)[0];
  throw new UserError(
    entries.length === 0
      ? `The folder or zip is empty. It needs the workspace's files, such as ${example}.`
      : `The course's files, such as ${example}, are all missing. ` +
          "Use the whole workspace, with its src folder.",
  );
}

function checkLimits(sources: Entry[]): void {
  if (sources.length > limits.sourceFiles) {
    throw new UserError(
      `There are ${sources.length} source files, over the limit of ${limits.sourceFiles}. ` +
        "Remove generated and copied code from src.",
    );
  }
  const large = sources.find(({ size }) => size > limits.fileBytes);
  if (large) {
    throw new UserError(
      `${large.path} is over the limit of ${limits.fileBytes / megabyte} MB for a source file. ` +
        "Shorten it or remove it.",
    );
  }
  checkTotalSize(sources);
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

async function readText({ path, read }: Entry): Promise<string | FileProblem> {
  const unreadable = (why: string): FileProblem => ({
    path,
    kind: "unreadable",
    message: `${path} ${why}`,
  });
  if (!read) return unreadable("is a symbolic link or a special file. Put the real file there.");
  const bytes = await read();
  try {
    return utf8.decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    return unreadable("is not UTF-8 text. Save it again with the encoding UTF-8.");
  }
}

function describeAbsence(path: string, entries: Entry[]): FileProblem {
  const near = entries.find((entry) => entry.path.toLowerCase() === path.toLowerCase());
  if (near) {
    const message = `${near.path} has its name in the wrong case. Rename it to ${path}.`;
    return { path, kind: "wrong-case", message };
  }
  const link = entries.find((entry) => !entry.read && path.startsWith(`${entry.path}/`));
  if (link) {
    const message = `${path} is missing: ${link.path} is a symbolic link. Put the real folder there.`;
    return { path, kind: "unreadable", message };
  }
  return { path, kind: "missing", message: `${path} is missing. Add it at exactly that path.` };
}

/** Finds the one project among the entries, and reads the learner's files and nothing else. */
export async function assembleHandIn(all: Entry[], course: CourseLayout): Promise<HandIn> {
  const root = findRoot(all, course);
  const owned = ownedPaths(course);
  const entries = all
    .filter(({ path }) => path.startsWith(root))
    .map((entry) => ({ ...entry, path: entry.path.slice(root.length).normalize() }));
  const sources = entries.filter(
    ({ path }) => owned.includes(path) || (isLearnerPath(course, path) && sourceName.test(path)),
  );
  checkLimits(sources);

  const handIn: HandIn = { files: {}, problems: [] };
  for (const source of sources) {
    const text = await readText(source);
    if (typeof text === "string") handIn.files[source.path] = text;
    else handIn.problems.push(text);
  }
  const absent = owned.filter((path) => !sources.some((source) => source.path === path));
  handIn.problems.push(...absent.map((path) => describeAbsence(path, entries)));
  return handIn;
}

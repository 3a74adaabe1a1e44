// The page's import reads zips with this too, so its messages do not speak of handing in.
import {
  type Files,
  isLearnerPath,
  isRetired,
  laterParts,
  pickFiles,
} from "../../course/course.ts";
import { UserError } from "../../course/user-error.ts";
import { followImports } from "../../harness/reachable.ts";
import { chooseFiles } from "./choose.ts";
import { findCopies } from "./copies.ts";
import { baseName, checkLimit, type Entry, sourceEnding } from "./entry.ts";
import { type CourseLayout, ownedPaths } from "./layout.ts";
import { checkOrigin, originFile } from "./origin.ts";
import { createTextReader, type ReadText } from "./source-text.ts";
import { unpack } from "./unpack.ts";

/** Why one file cannot be graded. It fails only the stages that need that file. */
export interface FileProblem {
  path: string;
  kind: "missing" | "not-started" | "wrong-case" | "unreadable";
  message: string;
}

export interface HandIn {
  /** The learner's own files, with LF line endings and no byte order mark. */
  files: Files;
  problems: FileProblem[];
  /** What a person should check, such as a choice between two copies. */
  notes?: string[];
  /** Where in the hand-in the files were found. */
  locations?: string[];
}

const notStarted =
  "This work has no file of this part. The course's update command adds them to a workspace.";
const maxNotes = 5;
const maxTextBytes = 256 * 1024;

function whyNoWork(entries: Entry[], course: CourseLayout): string {
  const example = ownedPaths(course)[0];
  if (entries.length === 0) {
    return `The folder or zip is empty. It needs the workspace's files, such as ${example}.`;
  }
  if (entries.some(({ path, read }) => baseName(path) === "src" && !read)) {
    return "src is a symbolic link, which is never followed. Put the real folder there.";
  }
  const names = entries.slice(0, 3).map(({ path }) => baseName(path));
  return (
    `The course's files, such as ${example}, are all missing. There is only ` +
    `${names.join(", ")}${entries.length > 3 ? " and more" : ""}. ` +
    "Use the whole workspace, with its src folder."
  );
}

function describeAbsence(path: string, sent: Map<string, Entry>): FileProblem {
  const near = [...sent.keys()].find((other) => other.toLowerCase() === path.toLowerCase());
  if (near) {
    const message = `${near} has its name in the wrong case. Rename it to ${path}.`;
    return { path, kind: "wrong-case", message };
  }
  const [link] = [...sent].find(([other, { read }]) => !read && path.startsWith(`${other}/`)) ?? [];
  if (link) {
    const message = `${path} is missing: ${link} is a symbolic link. Put the real folder there.`;
    return { path, kind: "unreadable", message };
  }
  return { path, kind: "missing", message: `${path} is missing. Add it at exactly that path.` };
}

/** What an earlier release gave is not the learner's work, unless their own code needs it. */
function withoutLeftovers(files: Files, course: CourseLayout): Files {
  const paths = Object.keys(files);
  const own = paths.filter((path) => !isRetired(course, path));
  return own.length === paths.length ? files : pickFiles(files, followImports(files, own).paths);
}

async function readSources(
  sent: Map<string, Entry>,
  course: CourseLayout,
  read: ReadText,
): Promise<HandIn> {
  const owned = ownedPaths(course);
  const isSource = (path: string): boolean => owned.includes(path) || sourceEnding.test(path);
  const own = [...sent].filter(([path]) => isLearnerPath(course, path));
  const sources = own.filter(([path]) => isSource(path));
  checkLimit("sourceFiles", sources.length);

  const files: Files = {};
  const problems: FileProblem[] = [];
  for (const [path, entry] of sources) {
    const { text, problem } = await read(entry);
    if (text !== undefined) files[path] = text;
    else problems.push({ path, kind: "unreadable", message: `${path} ${problem}` });
  }
  // Any other file can be imported only as text.
  if (Object.values(files).some((text) => text.includes("?raw"))) {
    for (const [path, entry] of own) {
      if (isSource(path) || entry.size > maxTextBytes || baseName(path).startsWith(".")) continue;
      const { text } = await read(entry);
      if (text !== undefined && !text.includes("\0")) files[path] = text;
    }
  }
  const absent = owned.filter((path) => !sent.has(path));
  const isLacking = (path: string): boolean => absent.includes(path);
  const unstarted = laterParts(course)
    .filter((paths) => paths.every(isLacking))
    .flat();
  const describe = (path: string): FileProblem => {
    const problem = describeAbsence(path, sent);
    const isNew = problem.kind === "missing" && unstarted.includes(path);
    return isNew ? { path, kind: "not-started", message: notStarted } : problem;
  };
  return {
    files: withoutLeftovers(files, course),
    problems: [...problems, ...absent.map(describe)],
  };
}

/** Finds the work among the entries, and reads the learner's files and nothing else. */
export async function assembleHandIn(sent: Entry[], course: CourseLayout): Promise<HandIn> {
  const { entries, failures } = await unpack(sent);
  const read = createTextReader();
  const { copies, notes: doubts } = await findCopies(entries, course, read);
  const choice = copies.length > 0 ? await chooseFiles(copies, course, read) : undefined;

  const origins = entries.filter(({ path }) =>
    choice
      ? choice.used.some(({ project }) => project !== undefined && path === project + originFile)
      : baseName(path) === originFile,
  );
  for (const origin of origins) checkOrigin((await read(origin)).text ?? "", course);
  if (!choice)
    throw new UserError([...failures, ...doubts].join(" ") || whyNoWork(entries, course));

  return {
    ...(await readSources(choice.files, course, read)),
    notes: [...choice.notes, ...doubts, ...failures].slice(0, maxNotes),
    locations: choice.used.map(({ location }) => location),
  };
}

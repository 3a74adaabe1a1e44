// Compares three versions of each file: the one that was handed out, the one in the workspace, and
// the course's present one.
import { statSync } from "node:fs";
import { join } from "node:path";
import { type Course, type Files } from "../course/course.ts";
import { listFiles, readCourseFile } from "../course/load.ts";
import { UserError } from "../course/user-error.ts";
import { sourceEnding } from "../grading/hand-in/entry.ts";
import { originFile } from "../grading/hand-in/origin.ts";
import { followImports } from "../harness/reachable.ts";
import { type FileRecord, handOut, hashText } from "./hand-out.ts";
import { merges } from "./merge.ts";
import { isLater, readOrigin } from "./origin.ts";
import { type Changes, replaceFiles, type Replacement } from "./saves.ts";

export interface Update extends Replacement {
  removed: string[];
  /** Given files that the learner had changed, and that the course has changed too. */
  overwritten: string[];
  /** The new paths of the learner's own files, where the course now gives one of the same name. */
  movedAside: string[];
  /** The course's new versions of files that the learner has added to, which stay as they are. */
  offered: string[];
  /** Files that the course no longer gives, and that the learner has changed or still imports. */
  leftBehind: string[];
}

type Read = (path: string) => string | undefined;

function readerOf(root: string): Read {
  return (path) =>
    statSync(join(root, path), { throwIfNoEntry: false })?.isFile()
      ? readCourseFile(root, path)
      : undefined;
}

/** A stage's file changes only if it is missing, or is still the starter or reference of before. */
function planOwned(course: Course, before: FileRecord, read: Read): Files {
  const files: Files = {};
  for (const [path, starter] of Object.entries(course.starters)) {
    const mine = read(path);
    const hash = mine === undefined ? undefined : hashText(mine);
    const isReference = hash !== undefined && hash === before.solutions[path];
    const text = isReference ? course.solutions[path]! : starter;
    const isUntouched = isReference || hash === undefined || hash === before.starters[path];
    if (isUntouched && hash !== hashText(text)) files[path] = text;
  }
  return files;
}

function planGiven({ manifest }: Course, given: Files, before: FileRecord, read: Read) {
  const plan = {
    files: {} as Files,
    overwritten: [] as string[],
    movedAside: [] as string[],
    offered: [] as string[],
  };
  for (const [path, text] of Object.entries(given)) {
    const mine = read(path);
    const handedOut = before.given[path];
    const merge = merges.get(path);
    if (mine === undefined) plan.files[path] = text;
    else if ([hashText(mine), handedOut].includes(hashText(text))) continue;
    else if (hashText(mine) === handedOut) plan.files[path] = text;
    else if (merge) plan.files[path] = merge(mine, text);
    else if (manifest.extended.includes(path) && !before.solved) {
      // One from before files were extended cannot work with today's, so it is the one to step aside.
      Object.assign(plan.files, { [`${path}.mine`]: mine, [path]: text });
      plan.movedAside.push(`${path}.mine`);
    } else if (manifest.extended.includes(path)) {
      plan.files[`${path}.new`] = text;
      plan.offered.push(`${path}.new`);
    } else if (handedOut || path === "package-lock.json") {
      plan.files[path] = text;
      // npm writes the lockfile, so a change to it is not the learner's work.
      if (path !== "package-lock.json") plan.overwritten.push(path);
    } else {
      let aside = path;
      do aside = aside.replace(/(\.\w+)?$/, ".mine$&");
      while (![undefined, mine].includes(read(aside)));
      Object.assign(plan.files, { [aside]: mine, [path]: text });
      plan.movedAside.push(aside);
    }
  }
  return plan;
}

/** Of the files that the course no longer gives, those that nothing of the learner's needs. */
function planRemovals(root: string, gone: string[], before: FileRecord, after: Files) {
  if (gone.length === 0) return [];
  const read = readerOf(root);
  const untouched = gone.filter((path) => hashText(read(path)!) === before.given[path]);
  const sources = listFiles(root).filter((path) => sourceEnding.test(path));
  const files = {
    ...Object.fromEntries(sources.map((path) => [path, read(path) ?? ""])),
    ...after,
  };
  const staying = sources.filter((path) => !untouched.includes(path));
  const needed = followImports(files, staying).paths;
  return untouched.filter((path) => !needed.includes(path));
}

/** Brings the course's files up to date. After a kill, running it again finishes the job. */
export function updateWorkspace(course: Course, lessons: Files, root: string): Update {
  const { version, files: before } = readOrigin(root);
  if (version && isLater(version, course.manifest.version)) {
    throw new UserError(
      `This workspace is from release ${version}, and this copy of the course is ` +
        `${course.manifest.version}. Nothing was changed. Update the course first.`,
    );
  }
  const read = readerOf(root);
  const { [originFile]: origin = "", ...given } = handOut(course, lessons, {}, before.solved ?? []);
  const { files, overwritten, movedAside, offered } = planGiven(course, given, before, read);
  const written = { ...planOwned(course, before, read), ...files };
  const gone = Object.keys(before.given).filter(
    (path) => !(path in given) && !(path in course.starters) && read(path) !== undefined,
  );
  const removed = planRemovals(root, gone, before, written);

  const changes: Changes = {
    ...written,
    ...Object.fromEntries(removed.map((path) => [path, null])),
    // Last, so that until the rest is done, the record is still that of the older files.
    ...(read(originFile) !== origin && { [originFile]: origin }),
  };
  const leftBehind = gone.filter((path) => !removed.includes(path));
  return { ...replaceFiles(root, changes), removed, overwritten, movedAside, offered, leftBehind };
}

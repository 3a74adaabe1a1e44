// The one maker of workspaces: `init`, `update` and the page's download all write what it returns.
import { type Course, type Files, workspaceFiles } from "../course/course.ts";
import { solvedStages } from "../course/extended.ts";
import { originFile } from "../grading/hand-in/origin.ts";
import { hashJson } from "../grading/hash.ts";

/** Hashes by path. With them, a later release can tell which files the learner never touched. */
export interface FileRecord {
  given: Record<string, string>;
  starters: Record<string, string>;
  solutions: Record<string, string>;
  /** The stages that came finished, and so with their lines in the files that a learner extends. */
  solved?: string[];
}

/** White space is left out, since an editor or git may change it in a file that nobody worked on. */
export function hashText(text: string): string {
  return hashJson(text.replace(/\s+/g, "")).slice(0, 12);
}

/** Sorted, so that the page and the command line write the same record. */
function hashEach(files: Files): Record<string, string> {
  const paths = Object.keys(files).sort();
  return Object.fromEntries(paths.map((path) => [path, hashText(files[path]!)]));
}

/** A complete workspace around the learner's files, with the record of what the course put in it. */
export function handOut(
  course: Course,
  lessons: Files,
  learnerFiles: Files,
  solved = solvedStages(course, learnerFiles),
): Files {
  const { [originFile]: origin = "{}", ...given } = {
    ...workspaceFiles(course, {}, solved),
    ...lessons,
  };
  const files: FileRecord = {
    given: hashEach(given),
    starters: hashEach(course.starters),
    solutions: hashEach(course.solutions),
    solved,
  };
  const record = JSON.stringify({ ...JSON.parse(origin), files }, null, 2);
  return { ...learnerFiles, ...given, [originFile]: `${record}\n` };
}

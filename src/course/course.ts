import { givenFiles, solvedStages } from "./extended.ts";
import type { Manifest, StageEntry } from "./manifest.ts";
import type { TrapBook } from "./traps.ts";
import { UserError } from "./user-error.ts";

/** Text by workspace path. Paths use forward slashes on every system. */
export type Files = Record<string, string>;

export interface Stage extends StageEntry {
  /** The position in the whole course, from 1. */
  number: number;
  partId: string;
  /** The workspace path of the stage's tests. */
  testFile: string;
}

/** A whole course as plain data, so that it can be sent to a page. */
export interface Course {
  manifest: Manifest;
  stages: Stage[];
  /** Finished files that no stage owns. */
  given: Files;
  /** Everything under tests/stages/, and the test support. */
  tests: Files;
  /** Every owned file, as the learner first sees it. */
  starters: Files;
  /** Every owned file, finished. */
  solutions: Files;
  /** A workspace's package-lock.json. It is no given file, since no test run needs it. */
  lockfile?: string;
  traps?: TrapBook;
}

export function listStages(manifest: Manifest): Stage[] {
  return manifest.parts
    .flatMap((part) => part.stages.map((entry) => ({ ...entry, partId: part.id })))
    .map((stage, index) => ({
      ...stage,
      number: index + 1,
      testFile: `tests/stages/${stage.id}.test.ts`,
    }));
}

/** Finds a stage by its number ("4", "04") or its id. */
export function findStage(course: Pick<Course, "stages">, name: string | number): Stage {
  const stage = course.stages.find(({ id, number }) => id === name || number === Number(name));
  if (stage) return stage;
  throw new UserError(
    `There is no stage "${name}". Use a number from 1 to ${course.stages.length}, ` +
      `or an id such as ${course.stages[0]?.id}.`,
  );
}

/** Where a stage's lesson is in a workspace. */
export function lessonPath({ id }: Pick<Stage, "id">): string {
  return `lessons/${id}.md`;
}

export function pickFiles<Content>(
  files: Record<string, Content>,
  paths: string[],
): Record<string, Content> {
  return Object.fromEntries(
    paths.flatMap((path) => (files[path] === undefined ? [] : [[path, files[path]]])),
  );
}

/** The owned files at the start of a stage: reference before it, starters from it on. */
export function ownedFilesAt(course: Course, stageNumber: number): Files {
  const finished = course.stages.filter(({ number }) => number < stageNumber);
  const paths = finished.flatMap(({ files }) => files);
  return { ...course.starters, ...pickFiles(course.solutions, paths) };
}

/** For each part that the first release lacked, the files that it owns. */
export function laterParts({ manifest }: Pick<Course, "manifest">): string[][] {
  return manifest.parts
    .filter(({ addedLater }) => addedLater)
    .map(({ stages }) => stages.flatMap(({ files }) => files));
}

/** A learner's own files are those under src/ that the course does not give. */
export function isLearnerPath(course: Pick<Course, "given">, path: string): boolean {
  return path.startsWith("src/") && !Object.hasOwn(course.given, path);
}

/** Whether an earlier release gave this file, which workspaces no longer have. */
export function isRetired({ manifest }: Pick<Course, "manifest">, path: string): boolean {
  return manifest.retired.some((entry) =>
    entry.endsWith("/") ? path.startsWith(entry) : path === entry,
  );
}

/** A complete npm project around the learner's files. The course's files always win. */
export function workspaceFiles(
  course: Course,
  learnerFiles: Files,
  solved = solvedStages(course, learnerFiles),
): Files {
  const { id, version } = course.manifest;
  const origin = { formatVersion: 1, course: { id, version } };
  return {
    ...learnerFiles,
    ...givenFiles(course, solved),
    ...course.tests,
    ...(course.lockfile && { "package-lock.json": course.lockfile }),
    ".gitignore": gitignore,
    "workshop.json": `${JSON.stringify(origin, null, 2)}\n`,
  };
}

// Kept here because npm leaves every .gitignore out of a published package.
const gitignore = "node_modules/\n.mastra/\n.workshop/\n.env\n*.db\n*.db-*\nout/\n";

/** The git branch of a workspace at the start of this stage. */
export const checkpointBranch = ({ id }: Pick<Stage, "id">): string => `checkpoint/${id}`;

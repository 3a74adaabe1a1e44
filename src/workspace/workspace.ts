import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { commandLine } from "../course/command-line.ts";
import type { Course, Files, Stage } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import { ownedPaths } from "../grading/hand-in/layout.ts";
import { checkOrigin, originFile } from "../grading/hand-in/origin.ts";
import { requirePath } from "../grading/hand-in/read.ts";

/** The workspace that `path` is, or is inside. */
export function findWorkspace(course: Course, path: string): string {
  requirePath(path);
  for (let folder = resolve(path); ; folder = dirname(folder)) {
    const origin = join(folder, originFile);
    if (existsSync(origin)) checkOrigin(new TextDecoder().decode(readFileSync(origin)), course);
    if (ownedPaths(course).some((file) => existsSync(join(folder, file)))) return folder;
    if (folder === dirname(folder)) break;
  }
  throw new UserError(
    `${resolve(path)} is not a workspace. Name your workspace's folder, or make one:\n  ${commandLine("init", "my-work")}`,
  );
}

/** The stage in which the learner last saved code of their own. */
export function lastEditedStage(course: Course, root: string, files: Files): Stage | undefined {
  const editedAt = (path: string): number =>
    [undefined, course.starters[path], course.solutions[path]].includes(files[path])
      ? 0
      : (statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  const [latest] = course.stages
    .map((stage) => ({ stage, time: Math.max(...stage.files.map(editedAt)) }))
    .filter(({ time }) => time > 0)
    .sort((a, b) => b.time - a.time);
  return latest?.stage;
}

/**
 * Where to start looking for the learner's current stage: in the part that they edited last, or
 * else after the reference that they were given. No record is kept, so none can go stale.
 */
export function startingStage(course: Course, root: string, files: Files): Stage {
  const isReference = (stage: Stage): boolean =>
    stage.files.every((path) => files[path] === course.solutions[path]);
  const latest = lastEditedStage(course, root, files);
  const lastReference = course.stages.findLast(isReference)?.number ?? 0;
  const start = latest
    ? course.stages.find((stage) => stage.partId === latest.partId && !isReference(stage))
    : course.stages[lastReference];
  return start ?? (course.stages[0] as Stage);
}

/** Every stage, from `start` to the end and then round from the beginning. */
export function stagesFrom({ stages }: Course, start: Stage): Stage[] {
  return [...stages.slice(start.number - 1), ...stages.slice(0, start.number - 1)];
}

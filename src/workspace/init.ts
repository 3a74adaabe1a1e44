import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Course } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import { writeOutput } from "../grading/write.ts";
import { type Checkpoint, createRepository, listCheckpoints } from "./checkpoints.ts";
import { lessonFiles } from "./lessons/files.ts";

function isFree(folder: string): boolean {
  if (!existsSync(folder)) return true;
  return statSync(folder).isDirectory() && readdirSync(folder).every((n) => n === ".DS_Store");
}

/** Writes the workspace as it is at the start of a stage. One past the last is the solution. */
export function initWorkspace(
  { root, course }: { root: string; course: Course },
  folder: string,
  { stageNumber, git }: { stageNumber: number; git: boolean },
): Checkpoint[] {
  if (!isFree(folder)) {
    throw new UserError(
      `${folder} already exists and is not an empty folder. Nothing was changed. Name a new folder.`,
    );
  }
  const checkpoints = listCheckpoints(course, lessonFiles(root, course));
  const start = checkpoints[stageNumber - 1] as Checkpoint;
  for (const [path, text] of Object.entries(start.files)) writeOutput(join(folder, path), text);
  if (git) createRepository(folder, checkpoints, start);
  return checkpoints;
}

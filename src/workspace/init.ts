import type { Course } from "../course/course.ts";
import { type Checkpoint, createRepository, listCheckpoints } from "./checkpoints.ts";
import { lessonFiles } from "./lessons/files.ts";
import { fillNewFolder } from "./new-folder.ts";

/** Writes the workspace as it is at the start of a stage. One past the last is the solution. */
export function initWorkspace(
  { root, course }: { root: string; course: Course },
  folder: string,
  { stageNumber, git }: { stageNumber: number; git: boolean },
): Checkpoint[] {
  const checkpoints = listCheckpoints(course, lessonFiles(root, course));
  const start = checkpoints[stageNumber - 1] as Checkpoint;
  fillNewFolder(folder, start.files);
  if (git) createRepository(folder, checkpoints, start);
  return checkpoints;
}

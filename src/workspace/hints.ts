import { join } from "node:path";
import * as z from "zod";
import type { Stage } from "../course/course.ts";
import { type LessonTask, readTasks } from "../course/lesson.ts";
import { UserError } from "../course/user-error.ts";
import { readRecord } from "../grading/record.ts";
import { writeAtomically } from "../grading/write.ts";
import type { StageReport } from "../harness/report.ts";

const hintProgressSchema = z.object({
  formatVersion: z.literal(1),
  shown: z
    .record(z.string(), z.number().int().nonnegative())
    .describe('How many hints were shown, by "<stage id>/<task number>".'),
});

export interface Hints {
  stage: Stage;
  task: LessonTask;
  /** How many of the task's hints to show. */
  shown: number;
}

export function firstFailingTask({ tests }: StageReport): number {
  const failing = tests.find(({ status }) => status !== "passed");
  return failing?.task ?? 1;
}

/** Reveals one more hint of a task, and remembers that in the workspace. */
export function revealHint(
  courseRoot: string,
  workspace: string,
  stage: Stage,
  taskNumber: number,
): Hints {
  const tasks = readTasks(courseRoot, stage.id);
  const task = tasks.find(({ number }) => number === taskNumber);
  if (!task) {
    throw new UserError(`${stage.id} has no task ${taskNumber}. Use 1 to ${tasks.length}.`);
  }
  const file = join(workspace, ".workshop", "hints.json");
  const record = readRecord(file, hintProgressSchema)?.shown ?? {};
  const key = `${stage.id}/${taskNumber}`;
  const shown = Math.min((record[key] ?? 0) + 1, task.hints.length);
  writeAtomically(file, JSON.stringify({ formatVersion: 1, shown: { ...record, [key]: shown } }));
  return { stage, task, shown };
}

import { computed, signal } from "@preact/signals";
import { loadWholeCourse } from "../lib/course-data.ts";
import { messageOf } from "../lib/words.ts";
import { editedFiles } from "../saves/files.ts";
import { progressOf, recordReport } from "../saves/progress.ts";
import { saves } from "../saves/store.ts";
import { check } from "./check.ts";
import { createTrial } from "./trial.ts";

/** How many imported stages have no verdict yet. That is saved, so the next page can carry on. */
export const uncheckedCount = computed(
  () => saves.list("progress").filter(([, { unchecked }]) => unchecked).length,
);
export const importCheck = signal<"running" | { problem: string }>();

async function checkAll(): Promise<void> {
  const course = await loadWholeCourse();
  // An Undo, a second import or another tab can change what is left.
  for (;;) {
    const stage = course.stages.find(({ id }) => progressOf(id)?.unchecked);
    if (!stage) return;
    const trial = createTrial(course, stage, editedFiles());
    const report = await check(trial);
    if (progressOf(stage.id)?.unchecked) recordReport(report, trial.code);
  }
}

/** Tests the imported stages, one by one, and saves each verdict. */
export async function checkImported(): Promise<void> {
  if (uncheckedCount.peek() === 0 || importCheck.peek() === "running") return;
  importCheck.value = "running";
  importCheck.value = await checkAll().then(
    () => undefined,
    (error: unknown) => ({ problem: messageOf(error) }),
  );
}

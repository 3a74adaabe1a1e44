// What joins the workbench to the lesson, which is static HTML beside it.
import { effect } from "@preact/signals";
import type { SourceLocation } from "#engine/judging";
import { passingTasks } from "../saves/progress.ts";
import type { Bench } from "./bench.ts";

/** Opens the task's next closed hint, or goes to the last one. */
export function showNextHint(task: number): void {
  const hints = [...document.querySelectorAll<HTMLDetailsElement>(`#task-${task} .hint`)];
  const hint = hints.find(({ open }) => !open) ?? hints.at(-1);
  if (!hint) return;
  hint.open = true;
  hint.querySelector("summary")?.focus({ preventScroll: true });
  hint.scrollIntoView({ block: "center" });
}

/** The task's TODO, or the file that had it once the learner has removed it. */
function locateTask({ data, textOf }: Bench, task: number): SourceLocation {
  const todo = `TODO(task ${task})`;
  const { files } = data.stage;
  const file = files.find((path) => data.starters[path]?.includes(todo)) ?? files[0]!;
  const lineIn = (text = ""): number =>
    text.split("\n").findIndex((line) => line.includes(todo)) + 1;
  return { file, line: lineIn(textOf(file)) || lineIn(data.starters[file]) || 1 };
}

/** Ticks the tasks that have passed, and makes each task's button lead to its code. */
export function linkLesson(bench: Bench): void {
  for (const { number } of bench.data.tasks) {
    const section = document.getElementById(`task-${number}`);
    section
      ?.querySelector(".to-code")
      ?.addEventListener("click", () => bench.showLocation(locateTask(bench, number)));
    effect(() => {
      const passed = passingTasks(bench.data.stage.id).includes(number);
      section?.toggleAttribute("data-passed", passed);
    });
  }
}

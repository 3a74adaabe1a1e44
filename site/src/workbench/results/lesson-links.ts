// What the results do to the lesson, which is static HTML beside the workbench.
import type { StageReport } from "../../../../src/harness/report.ts";

/** Opens the task's next closed hint, or goes to the last one. */
export function showNextHint(task: number): void {
  const hints = [...document.querySelectorAll<HTMLDetailsElement>(`#task-${task} .hint`)];
  const hint = hints.find(({ open }) => !open) ?? hints.at(-1);
  if (!hint) return;
  hint.open = true;
  hint.querySelector("summary")?.focus({ preventScroll: true });
  hint.scrollIntoView({ block: "center" });
}

export function tickTasks({ tests }: StageReport): void {
  for (const section of document.querySelectorAll(".task")) {
    const own = tests.filter(({ task }) => section.id === `task-${task}`);
    const passed = own.length > 0 && own.every(({ status }) => status === "passed");
    section.toggleAttribute("data-passed", passed);
  }
}

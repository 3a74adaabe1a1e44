import { effect } from "@preact/signals";
import type { StageReport } from "#engine/judging";
import { type CodeStamp, isCurrent } from "./code-stamp.ts";
import type { Progress } from "./format.ts";
import { saves } from "./store.ts";

export function progressOf(stageId: string): Progress | undefined {
  return saves.get("progress", stageId);
}

export function isFinished(stageId: string): boolean {
  return (progressOf(stageId)?.state ?? "started") !== "started";
}

/** The code has changed since this was recorded. */
export function isOutdated(progress: Progress | undefined): boolean {
  return !isCurrent(progress?.code ?? {});
}

/** The stage has passed, with the code that it has now. */
export function isPassing(stageId: string): boolean {
  return isFinished(stageId) && !isOutdated(progressOf(stageId));
}

/** The tasks that have passed, with the code that the stage has now. */
export function passingTasks(stageId: string): number[] {
  const progress = progressOf(stageId);
  return isOutdated(progress) ? [] : (progress?.tasks ?? []);
}

function passedTasks({ tests }: StageReport): number[] {
  const tasks = [...new Set(tests.flatMap(({ task }) => task ?? []))];
  return tasks.filter((task) =>
    tests.every((test) => test.task !== task || test.status === "passed"),
  );
}

/** Saves a verdict, unless there is none, or the code has changed while it was being judged. */
export function recordReport(report: StageReport, code: CodeStamp): void {
  if (report.interrupted || !isCurrent(code)) return;
  const { id, status, reference, passed, total } = report;
  const state = status !== "passed" || report.void ? "started" : reference ? "reference" : "passed";
  const tasks = passedTasks(report);
  saves.set("progress", id, { state, at: Date.now(), passed, total, tasks, code });
}

/** The first unfinished stage, counting from the one that was worked on last. */
export function stageToContinue<Stage extends { id: string }>(stages: Stage[]): Stage | undefined {
  const times = stages.map(({ id }) => progressOf(id)?.at ?? 0);
  const latest = times.indexOf(Math.max(...times));
  return [...stages.slice(latest), ...stages].find(({ id }) => !isFinished(id));
}

export function describeProgress(progress: Progress | undefined): string {
  if (!progress) return "";
  if (progress.unchecked) return "Imported, not checked yet";
  const { state, passed, total } = progress;
  const count = total ? `${passed} of ${total} tests` : "Started";
  const result = { started: count, passed: "Passed", reference: "Solution used" }[state];
  return isOutdated(progress) ? `${result}, edited since` : result;
}

/** Keeps the page's static lists of stages up to date. */
export function showProgressInPage(): () => void {
  return effect(() => {
    for (const element of document.querySelectorAll<HTMLElement>("li[data-stage]")) {
      const id = element.dataset.stage ?? "";
      const progress = progressOf(id);
      const edited = isFinished(id) && !isPassing(id);
      element.dataset.progress = edited ? "edited" : (progress?.state ?? "none");
      element.querySelector("[data-progress-label]")?.replaceChildren(describeProgress(progress));
    }
  });
}

import { effect } from "@preact/signals";
import type { StageReport } from "../../../src/harness/report.ts";
import type { Progress } from "./format.ts";
import { saves } from "./store.ts";

export function progressOf(stageId: string): Progress | undefined {
  return saves.get("progress", stageId);
}

export function isFinished(stageId: string): boolean {
  return (progressOf(stageId)?.state ?? "started") !== "started";
}

function passedTasks({ tests }: StageReport): number[] {
  const tasks = [...new Set(tests.flatMap(({ task }) => task ?? []))];
  return tasks.filter((task) =>
    tests.every((test) => test.task !== task || test.status === "passed"),
  );
}

export function recordReport(report: StageReport): void {
  const { id, status, reference, passed, total } = report;
  const state = status !== "passed" ? "started" : reference ? "reference" : "passed";
  saves.set("progress", id, { state, at: Date.now(), passed, total, tasks: passedTasks(report) });
}

/** The first unfinished stage, counting from the one that was worked on last. */
export function stageToContinue<Stage extends { id: string }>(stages: Stage[]): Stage | undefined {
  const times = stages.map(({ id }) => progressOf(id)?.at ?? 0);
  const latest = times.indexOf(Math.max(...times));
  return [...stages.slice(latest), ...stages].find(({ id }) => !isFinished(id));
}

export function describeProgress(progress: Progress | undefined): string {
  if (!progress) return "";
  if (progress.state === "passed") return "Passed";
  if (progress.state === "reference") return "Solution used";
  return progress.total ? `${progress.passed} of ${progress.total} tests` : "Started";
}

/** Keeps the page's static lists of stages up to date. */
export function showProgressInPage(): () => void {
  return effect(() => {
    for (const element of document.querySelectorAll<HTMLElement>("li[data-stage]")) {
      const progress = progressOf(element.dataset.stage ?? "");
      element.dataset.progress = progress?.state ?? "none";
      element.querySelector("[data-progress-label]")?.replaceChildren(describeProgress(progress));
    }
  });
}

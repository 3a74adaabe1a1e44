import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { duration, type Section, size, sizeRow, speedRow, timed } from "./measure.ts";
import { startWorkshop } from "../scripts/drive/workshop.ts";
import type { Stage } from "../src/course/course.ts";
import { timeVitest } from "./processes.ts";
import {
  course,
  editStage,
  learnerFiles,
  newFolder,
  newWorkspace,
  writeFiles,
} from "./workspaces.ts";

/** Everyone has finished, and no two have the same files. */
function newCohort(count: number): string {
  const folder = newFolder();
  for (let index = 0; index < count; index++) {
    writeFiles(join(folder, `learner-${index}`), learnerFiles());
  }
  return folder;
}

/** Vitest on each hand-in, with every core busy. */
function timeVitestOnEach(count: number): Promise<number> {
  const workspaces = Array.from({ length: count }, () => newWorkspace());
  const limit = pLimit(availableParallelism());
  return timed(() => limit.map(workspaces, (folder) => timeVitest(folder, [])));
}

/** The changed stages are spread evenly over the course. */
function changeOneStageEach(folder: string, count: number): void {
  const { stages } = course;
  for (let index = 0; index < count; index++) {
    const stage = stages[Math.floor((index * stages.length) / count)] as Stage;
    editStage(join(folder, `learner-${index}`), stage);
  }
}

/** The resident memory of a process and its children. */
function memoryOf(pid: number | undefined): number {
  return execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter(([own, parent]) => own === pid || parent === pid)
    .reduce((sum, [, , kilobytes = 0]) => sum + kilobytes * 1024, 0);
}

async function runCohort(args: string[]): Promise<{ ms: number; peakBytes: number }> {
  let peakBytes = 0;
  const { child } = startWorkshop(["cohort", ...args]);
  const sampler = setInterval(() => (peakBytes = Math.max(peakBytes, memoryOf(child.pid))), 1000);
  const ms = await timed(() => once(child, "exit"));
  clearInterval(sampler);
  if (child.exitCode !== 0) throw new Error("Some hand-in did not pass.");
  return { ms, peakBytes };
}

export const cohort: Section = async function* ({ full, learners }) {
  const count = learners ?? (full ? 100 : 4);
  const half = full ? Math.ceil(count / 2) : availableParallelism();
  const folder = newCohort(count);
  const args = [folder, "--out", newFolder()];
  // Half of the baseline is timed on each side of ours, in case the machine's speed drifts.
  const before = await timeVitestOnEach(half);
  const first = await runCohort(args);
  const sample = 2 * half;
  const baseline = (before + (await timeVitestOnEach(half))) * (count / sample);
  const note = sample === count ? "" : ` (baseline scaled from ${sample})`;
  yield speedRow(`\`cohort\`, ${count} who have finished${note}`, [first.ms, baseline], 4);
  yield { work: "Its peak memory, all processes", ours: size(first.peakBytes) };
  changeOneStageEach(folder, count);
  const changed = await runCohort(args);
  yield speedRow("Again with one stage changed in each, against that", [changed.ms, first.ms], 8);
  const same = await runCohort(args);
  yield speedRow("Again unchanged, against the first grading", [same.ms, first.ms]);
};

export const scale: Section = async function* ({ full }) {
  const [count, stages] = full ? [100, "1-3"] : [20, "1"];
  const grading = (learners: number): ReturnType<typeof runCohort> =>
    runCohort([newCohort(learners), "--out", newFolder(), "--stage", stages]);
  const [usual, large] = [await grading(count), await grading(10 * count)];
  yield {
    work: `${10 * count} hand-ins against ${count}, with \`--stage ${stages}\``,
    ours: duration(large.ms),
    baseline: duration(usual.ms),
    ratio: `${(large.ms / usual.ms).toFixed(1)}x the time`,
    target: "11x",
    met: large.ms <= 11 * usual.ms,
  };
  yield sizeRow("Their peak memory", large.peakBytes, 2e9);
};

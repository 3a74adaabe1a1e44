import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { duration, type Section, size, sizeRow, speedRow, timed } from "./measure.ts";
import { startWorkshop } from "../scripts/drive/workshop.ts";
import { timeVitest } from "./processes.ts";
import { course, learnerFiles, newFolder, newWorkspace, writeFiles } from "./workspaces.ts";

const anyVerdict = [0, 1];

/** Learners are spread evenly, from those who finished one stage to those who finished all. */
const finishedBy = (index: number): number => (index % course.stages.length) + 1;

function newCohort(count: number): string {
  const folder = newFolder();
  for (let index = 0; index < count; index++) {
    writeFiles(join(folder, `learner-${index}`), learnerFiles(finishedBy(index)));
  }
  return folder;
}

/** Vitest on each hand-in, with every core busy. */
function timeVitestOnEach(count: number): Promise<number> {
  const workspaces = Array.from({ length: count }, (_, index) =>
    newWorkspace(learnerFiles(finishedBy(index))),
  );
  const limit = pLimit(availableParallelism());
  return timed(() => limit.map(workspaces, (folder) => timeVitest(folder, [], anyVerdict)));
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
  if (!anyVerdict.includes(child.exitCode ?? 2)) throw new Error("The cohort was not graded.");
  return { ms, peakBytes };
}

export const cohort: Section = async function* ({ quick }) {
  const count = 100;
  const sample = quick ? course.stages.length * availableParallelism() : count;
  const args = [newCohort(count), "--out", newFolder()];
  const ours = await runCohort(args);
  const baseline = (await timeVitestOnEach(sample)) * (count / sample);
  const note = sample === count ? "" : ` (baseline scaled from ${sample})`;
  yield speedRow(`\`cohort\`, ${count} different hand-ins${note}`, [ours.ms, baseline], 4);
  yield { work: "Its peak memory, all processes", ours: size(ours.peakBytes) };
  const again = await runCohort(args);
  yield speedRow(`The same cohort, unchanged${note}`, [again.ms, baseline], 50);
};

export const scale: Section = async function* ({ quick }) {
  const stages = quick ? ["--stage", "1-3"] : [];
  const note = quick ? ", stages 01 to 03" : "";
  const hundred = await runCohort([newCohort(100), "--out", newFolder(), ...stages]);
  const thousand = await runCohort([newCohort(1000), "--out", newFolder(), ...stages]);
  yield {
    work: `1,000 hand-ins against 100${note}`,
    ours: duration(thousand.ms),
    baseline: duration(hundred.ms),
    ratio: `${(thousand.ms / hundred.ms).toFixed(1)}x the time`,
    target: "11x",
    met: thousand.ms <= 11 * hundred.ms,
  };
  yield sizeRow(`Peak memory for 1,000 hand-ins${note}`, thousand.peakBytes, 2e9);
};

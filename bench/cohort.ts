import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { duration, type Section, sizeRow, speedRow, timed } from "./measure.ts";
import { startWorkshop, timeVitest, timeWorkshop } from "./processes.ts";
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

export const cohort: Section = async function* ({ quick }) {
  const count = 100;
  const sample = quick ? course.stages.length * availableParallelism() : count;
  const command = ["cohort", newCohort(count), "--out", newFolder()];
  const ours = await timeWorkshop(command, anyVerdict);
  const baseline = (await timeVitestOnEach(sample)) * (count / sample);
  const note = sample === count ? "" : ` (baseline scaled from ${sample})`;
  yield speedRow(`\`cohort\`, ${count} different hand-ins${note}`, [ours, baseline], 4);
  const again = await timeWorkshop(command, anyVerdict);
  yield speedRow(`The same cohort, unchanged${note}`, [again, baseline], 50);
};

/** The resident memory of a process and its children. */
function memoryOf(pid: number | undefined): number {
  return execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter(([own, parent]) => own === pid || parent === pid)
    .reduce((sum, [, , kilobytes = 0]) => sum + kilobytes * 1024, 0);
}

export const scale: Section = async function* ({ quick }) {
  const stages = quick ? ["--stage", "1-3"] : [];
  const note = quick ? ", stages 01 to 03" : "";
  let peak = 0;
  async function timeCohort(count: number): Promise<number> {
    const { child } = startWorkshop(["cohort", newCohort(count), "--out", newFolder(), ...stages]);
    const sampler = setInterval(() => (peak = Math.max(peak, memoryOf(child.pid))), 500);
    const ms = await timed(() => once(child, "exit"));
    clearInterval(sampler);
    if (!anyVerdict.includes(child.exitCode ?? 2)) throw new Error("The cohort was not graded.");
    return ms;
  }
  const [hundred, thousand] = [await timeCohort(100), await timeCohort(1000)];
  yield {
    work: `1,000 hand-ins against 100${note}`,
    ours: duration(thousand),
    baseline: duration(hundred),
    ratio: `${(thousand / hundred).toFixed(1)}x the time`,
    target: "11x",
    met: thousand <= 11 * hundred,
  };
  yield sizeRow(`Peak memory for 1,000 hand-ins${note}`, peak, 2e9);
};

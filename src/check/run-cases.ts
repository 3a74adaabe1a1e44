import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Course, Files, Stage } from "../course/course.ts";
import { createJob, type StageJob } from "../harness/job.ts";
import type { StageReport } from "../harness/report.ts";
import { createNodeHost } from "../hosts/node/host.ts";

/** An author's own variants may share a sandbox, which saves loading the packages for each. */
const runsPerSandbox = 12;
const onEachCore = pLimit(availableParallelism());

/** A busy machine is no fault of the course's, so authors' tools wait longer than a learner's. */
export const patientSeconds = 30;

export function patientJob(course: Course, stage: Stage, files: Files): StageJob {
  const job = createJob(course, stage, files, { loopLimitSeconds: patientSeconds });
  return { ...job, timeLimitSeconds: job.timeLimitSeconds * 5 };
}

export function inBatches<Item>(items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / runsPerSandbox) }, (_, index) =>
    items.slice(index * runsPerSandbox, (index + 1) * runsPerSandbox),
  );
}

export function runInOneSandbox(jobs: StageJob[]): Promise<StageReport[]> {
  return onEachCore(async () => {
    const host = createNodeHost(undefined, { shareSandbox: true });
    try {
      return await host.runAll(jobs);
    } finally {
      host.dispose();
    }
  });
}

// Testing stages out of sight: for the certificate, after an import, and before catching up.
import { createWorkerHost, type StageReport } from "#engine/judging";
import { runtimeUrl } from "../lib/course-data.ts";
import type { Trial } from "./trial.ts";

/** Gives a verdict, or rejects if there is none. It is not saved. */
export async function check({ job }: Trial, signal?: AbortSignal): Promise<StageReport> {
  const host = createWorkerHost(`${runtimeUrl}worker.js`);
  try {
    const report = await host.run(job, { signal });
    if (!report.interrupted) return report;
    throw new Error(
      `The tests of ${job.stageId} were cut short, which says nothing about your code. Try again.`,
    );
  } finally {
    host.dispose();
  }
}

import type { StageJob } from "../harness/job.ts";
import type { StageReport } from "../harness/report.ts";
import type { Host, RunOptions } from "../hosts/host.ts";
import { measureSlowdown } from "./load.ts";

export interface SecondRunOptions extends RunOptions {
  /** Repeats a time-out even on a machine that looks idle, as the load may have just ended. */
  confirmTimeOuts?: boolean;
}

const busySlowdown = 1.5;

function timedOut({ error }: StageReport): boolean {
  return /timed out after [\d.]+ s\.|this stage's time limit/.test(error?.message ?? "");
}

/**
 * A run that was killed from outside, or timed out on a busy machine, says nothing about the
 * code. It is run once more, alone in a sandbox, with limits stretched to match the load.
 */
export async function settle(
  host: Host,
  job: StageJob,
  first: StageReport,
  options: SecondRunOptions,
  measure = measureSlowdown,
): Promise<StageReport> {
  if (options.signal?.aborted || !(first.interrupted || timedOut(first))) return first;
  const slowdown = await measure();
  const busy = slowdown >= busySlowdown;
  if (!busy && !first.interrupted && !options.confirmTimeOuts) return first;
  const stretch = busy ? Math.round(slowdown) : 1;
  const limits = {
    testLimitSeconds: job.testLimitSeconds * stretch,
    timeLimitSeconds: job.timeLimitSeconds * stretch,
  };
  return host.run({ ...job, ...limits }, options);
}

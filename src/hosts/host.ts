import type { Files } from "../course/course.ts";
import type { StageJob } from "../harness/job.ts";
import type { StageReport, TestResult } from "../harness/report.ts";

export interface RunOptions {
  /** Called with the report so far: once the tests are listed, and after each test. */
  onProgress?: (report: StageReport) => void;
  /**
   * Called as soon as possible with a provisional result of the test that failed first in the last
   * run that had this option. It may not come, and the report alone is the verdict.
   */
  onEarlyResult?: (test: TestResult) => void;
  /** Stops the run, which then ends in an "error" report. */
  signal?: AbortSignal;
}

/**
 * A place to run stage tests. Whatever the learner's code does, a run ends in a report. A run that is
 * cut short from outside is repeated, and is `interrupted` only if that keeps happening. A run
 * rejects only when the host itself cannot start.
 */
export interface Host {
  /**
   * Loads a spare sandbox for a job like this one, so that the next run starts at once. Given the
   * course's solutions, the spare also rehearses on them. Never give them when marks are at stake.
   */
  prepare(job: StageJob, solutions?: Files): Promise<void>;
  run(job: StageJob, options?: RunOptions): Promise<StageReport>;
  /** Runs the jobs in turn. None sees what another left behind. */
  runAll(jobs: StageJob[], options?: RunOptions): Promise<StageReport[]>;
  dispose(): void;
}

import type { Files } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import type { RunEvent } from "../harness/events.ts";
import type { StageJob } from "../harness/job.ts";
import type { StageReport, TestResult } from "../harness/report.ts";
import { createVerdict } from "../harness/verdict.ts";
import type { RunOptions } from "./host.ts";
import type { StartSandbox } from "./sandbox.ts";

export interface RunResult {
  report: StageReport;
  /** The error came from a timer or promise, which an earlier stage may have left behind. */
  stray: boolean;
}

/** One sandbox, watched from outside, where the code in it cannot stop the clock. */
export interface Session {
  /** Resolves when the packages are loaded or the sandbox is gone. */
  preload(job: StageJob, solutions?: Files): Promise<void>;
  /** Rejects if the sandbox is lost before the run begins. */
  run(job: StageJob, options: RunOptions): Promise<RunResult>;
  isOpen(): boolean;
  close(): void;
}

interface ActiveRun {
  onEvent(event: RunEvent): void;
  onExit(reason: string, interrupted: boolean): void;
}

const stopped = "The run was stopped.";

function describeHang(test: TestResult | undefined, seconds: number, responsive: boolean): string {
  const subject = test ? `"${test.title}"` : "Loading or setting up your code";
  const cause = responsive
    ? "It is waiting on a promise that never settles, or on an endless loop that awaits."
    : "It is stuck in an endless loop.";
  return `${subject} timed out after ${seconds} s. ${cause}`;
}

export function openSession(start: StartSandbox): Session {
  const preloads: (() => void)[] = [];
  let open = true;
  let active: ActiveRun | undefined;
  let lastAlive = -Infinity;

  function shut(reason: string, interrupted: boolean): void {
    if (!open) return;
    open = false;
    sandbox.kill();
    for (const resolve of preloads.splice(0)) resolve();
    active?.onExit(reason, interrupted);
  }

  const sandbox = start({
    onExit: shut,
    onMessage(message) {
      if (message.type === "preloaded") preloads.shift()?.();
      else if (message.type === "broken") shut(message.message, true);
      else if (message.type === "alive") lastAlive = performance.now();
      else active?.onEvent(message);
    },
  });

  function preload(job: StageJob, solutions?: Files): Promise<void> {
    sandbox.send({ type: "preload", job, solutions });
    return new Promise((resolve) => preloads.push(resolve));
  }

  function run(
    job: StageJob,
    { onProgress, signal }: RunOptions,
    used: boolean,
  ): Promise<RunResult> {
    return new Promise((resolve, reject) => {
      const verdict = createVerdict(job);
      const stop = (): void => shut(stopped, true);
      let testTimer: ReturnType<typeof setTimeout> | undefined;
      let stageTimer: ReturnType<typeof setTimeout> | undefined;

      function finish(stray: boolean, interrupted: boolean): void {
        active = undefined;
        clearTimeout(testTimer);
        clearTimeout(stageTimer);
        signal?.removeEventListener("abort", stop);
        resolve({ report: { ...verdict.report(), ...(interrupted && { interrupted }) }, stray });
      }

      function restartClock(): void {
        clearTimeout(testTimer);
        testTimer = setTimeout(() => {
          const responsive = performance.now() - lastAlive < 2000;
          shut(describeHang(verdict.runningTest(), job.testLimitSeconds, responsive), false);
        }, job.testLimitSeconds * 1000);
        stageTimer ??= setTimeout(() => {
          shut(`The tests ran past this stage's time limit of ${job.timeLimitSeconds} s.`, false);
        }, job.timeLimitSeconds * 1000);
      }

      let begun = false;
      active = {
        onEvent(event) {
          begun = true;
          verdict.record(event);
          if (event.type === "ended") return finish(event.stray === true, false);
          restartClock();
          if (event.type === "listed" || event.type === "test-ended")
            onProgress?.(verdict.report());
        },
        onExit(message, interrupted) {
          if (!begun && !used && interrupted && message !== stopped) {
            reject(new UserError(`The test runner could not start. ${message}`));
          }
          verdict.record({ type: "ended", error: { message } });
          finish(!begun, interrupted);
        },
      };

      if (signal?.aborted) return stop();
      signal?.addEventListener("abort", stop);
      // A new sandbox may still be downloading, which is not the learner's fault. In a used one,
      // silence can be a loop that the last stage left behind.
      if (used) restartClock();
      sandbox.send({ type: "run", job });
    });
  }

  let runs = 0;
  return {
    preload,
    run: (job, options) => run(job, options, runs++ > 0),
    isOpen: () => open,
    close: () => shut(stopped, true),
  };
}

import type { Files } from "../course/course.ts";
import type { Cause } from "../harness/cause.ts";
import type { RunEnd } from "../harness/events.ts";
import type { StageJob } from "../harness/job.ts";
import type { StageReport, TestResult } from "../harness/report.ts";
import { createVerdict } from "../harness/verdict.ts";
import { type Overrun, startClock } from "./clock.ts";
import type { RunOptions } from "./host.ts";
import { shortenJob } from "./job-in-transit.ts";
import type { SandboxMessage, SandboxRequest, StartSandbox } from "./sandbox.ts";

export interface RunResult {
  report: StageReport;
  /** The sandbox got as far as the learner's code. */
  begun: boolean;
  /** The error came from a timer or promise, and not from a test. */
  stray: boolean;
  /** The report blames a loop, but a pause of the sandbox alone would have looked the same. */
  doubtful: boolean;
}

/** One sandbox, watched from outside. */
export interface Session {
  /** Resolves when the packages are loaded or the sandbox is gone. */
  preload(job: StageJob, solutions?: Files): Promise<void>;
  run(job: StageJob, options: RunOptions): Promise<RunResult>;
  isOpen(): boolean;
  close(): void;
}

type Compiled = Extract<SandboxMessage, { type: "compiled" }>;

const stopped = "The run was stopped.";

function describe(overrun: Overrun, job: StageJob, begun: boolean, test?: TestResult): RunEnd {
  const { cause } = overrun;
  if (cause === "loop" && !begun) {
    const message = `Compiling your code timed out after ${job.loopLimitSeconds} s. Look for a very large or very deeply nested file.`;
    return { type: "ended", cause, error: { message } };
  }
  if (cause === "loop") {
    const { location } = overrun;
    const subject = test ? `"${test.title}"` : "Loading or setting up your code";
    const where = location
      ? `It is stuck in an endless loop, at line ${location.line} of ${location.file}.`
      : "It is stuck in an endless loop, or in work that does not end.";
    const message = `${subject} timed out after ${job.loopLimitSeconds} s. ${where}`;
    return { type: "ended", cause, error: { message, ...(location && { location }) } };
  }
  const message =
    cause === "time"
      ? `The tests ran past this stage's time limit of ${job.timeLimitSeconds} s.`
      : "This machine is too busy to finish the tests. Close other programs, and run again.";
  return { type: "ended", cause, error: { message } };
}

export function openSession(start: StartSandbox, onCompiled: (message: Compiled) => void): Session {
  const preloads: (() => void)[] = [];
  let open = true;
  let heardBefore = false;
  let sent: StageJob | undefined;
  /** Code under test has had its turn here, so nothing that is compiled from now on is trusted. */
  let tainted = false;
  let listener: ((message: SandboxMessage) => void) | undefined;

  function shut(end: RunEnd): void {
    if (!open) return;
    open = false;
    sandbox.kill();
    for (const resolve of preloads.splice(0)) resolve();
    listener?.(end);
  }
  const lose = (message: string, cause: Cause): void =>
    shut({ type: "ended", cause, error: { message } });

  const sandbox = start({
    onExit: lose,
    onMessage(message) {
      heardBefore = true;
      if (message.type === "broken") return lose(message.message, "download");
      if (message.type === "preloaded") preloads.shift()?.();
      tainted ||= message.type === "fingerprinted";
      if (message.type === "compiled" && !tainted) onCompiled(message);
      listener?.(message);
    },
  });

  function send(type: SandboxRequest["type"], job: StageJob, solutions?: Files): void {
    sandbox.send({ type, job: shortenJob(job, sent), solutions });
    sent = job;
  }

  function preload(job: StageJob, solutions?: Files): Promise<void> {
    send("preload", job, solutions);
    return new Promise((resolve) => preloads.push(resolve));
  }

  function run(job: StageJob, { onProgress, signal }: RunOptions): Promise<RunResult> {
    return new Promise((resolve) => {
      const verdict = createVerdict(job);
      const stop = (): void => lose(stopped, "stopped");
      let begun = false;
      let doubtful = false;

      function onOverrun(overrun: Overrun): void {
        doubtful = overrun.cause === "loop" && !overrun.certain;
        shut(describe(overrun, job, begun, verdict.runningTest()));
      }
      const clock = startClock(job, onOverrun, { heardBefore });

      listener = (message) => {
        begun ||= message.type === "fingerprinted";
        verdict.record(message);
        if (message.type === "listed" || message.type === "test-ended") {
          onProgress?.(verdict.report());
        }
        if (message.type !== "ended") return clock.hear(message);
        listener = undefined;
        clock.stop();
        signal?.removeEventListener("abort", stop);
        resolve({ report: verdict.report(), begun, doubtful, stray: message.stray === true });
      };

      if (signal?.aborted) return stop();
      signal?.addEventListener("abort", stop);
      send("run", job);
    });
  }

  return { preload, run, isOpen: () => open, close: () => lose(stopped, "stopped") };
}

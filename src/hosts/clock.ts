// The limits on computing, kept outside the sandbox, where its code cannot stop them. The limit on
// waiting is kept inside, by harness/patience.ts.
import type { StageJob } from "../harness/job.ts";
import type { SourceLocation } from "../harness/report.ts";
import type { Activity, SandboxMessage } from "./sandbox.ts";
import { measureSlowdown } from "./slowdown.ts";

const tickMs = 100;
/** A later tick means that this side was paused too. A hidden tab gets one a second. */
const maxTickMs = 1000;
/** A message older than this no longer says what the sandbox is doing. */
const freshMs = 600;
/** Evaluating a package takes seconds on a slow device, and a loop could hide behind it. */
const loadingWeight = 1 / 6;
/** Past this, waiting longer is no use: the run cannot tell. */
const maxSlowdown = 12;

export type Overrun =
  /** `certain` is false if the sandbox only went silent, as it also does when it is paused. */
  { cause: "loop"; location?: SourceLocation; certain: boolean } | { cause: "time" | "overloaded" };

export interface Clock {
  hear(message: SandboxMessage): void;
  stop(): void;
}

/** Milliseconds of work in the current test, and in the whole run. */
interface Meter {
  test: number;
  run: number;
}

/**
 * Where a host measures processor time, that decides, and neither load nor a pause can change it.
 * Otherwise work is told from waiting by the sandbox's messages, and the machine's load is allowed
 * for. Nothing counts before the first message, since the sandbox may still be downloading.
 */
export function startClock(
  { loopLimitSeconds, timeLimitSeconds }: Pick<StageJob, "loopLimitSeconds" | "timeLimitSeconds">,
  onOverrun: (overrun: Overrun) => void,
  { heardBefore = false, measure = measureSlowdown } = {},
): Clock {
  const measured: Meter = { test: 0, run: 0 };
  const estimated: Meter = { test: 0, run: 0 };
  let isMeasured = false;
  let heard = heardBefore;
  let activity: Activity = "working";
  let loop: SourceLocation | undefined;
  let sinceAliveMs = 0;
  let sinceLoopMs = Infinity;
  let silentReports = 0;
  let slowdown = 1;

  function add(meter: Meter, ms: number): void {
    const weighted = activity === "loading" ? ms * loadingWeight : ms;
    meter.test += weighted;
    meter.run += weighted;
  }

  function overrunOf({ test, run }: Meter, stretch: number): Overrun | undefined {
    if (test >= loopLimitSeconds * 1000 * stretch) {
      const certain = isMeasured || loop !== undefined || sinceAliveMs < freshMs;
      return { cause: "loop", location: loop, certain };
    }
    return run >= timeLimitSeconds * 1000 * stretch ? { cause: "time" } : undefined;
  }

  function estimate(ms: number): void {
    sinceAliveMs += ms;
    sinceLoopMs += ms;
    const silent = sinceAliveMs > freshMs;
    if (silent ? isMeasured : activity !== "working" && sinceLoopMs > freshMs) return;
    add(estimated, ms);
    if (!overrunOf(estimated, slowdown)) return;
    slowdown = Math.max(slowdown, measure());
    const overrun = overrunOf(estimated, slowdown);
    if (slowdown > maxSlowdown) onOverrun({ cause: "overloaded" });
    else if (overrun) onOverrun(overrun);
  }

  let lastTick = performance.now();
  const ticker = setInterval(() => {
    const ms = Math.min(performance.now() - lastTick, maxTickMs);
    if (heard) estimate(ms);
    lastTick = performance.now();
  }, tickMs);

  return {
    hear(message) {
      heard = true;
      if (message.type === "computed") {
        isMeasured = true;
        add(measured, message.ms);
        const overrun = overrunOf(measured, 1);
        if (overrun) onOverrun(overrun);
        // The process runs, yet its main thread neither computes nor answers.
        else if (sinceAliveMs > loopLimitSeconds * 1000 * maxSlowdown && ++silentReports > 10) {
          onOverrun({ cause: "overloaded" });
        }
      } else if (message.type === "looping") {
        loop = message.location;
        sinceLoopMs = 0;
      } else if (message.type === "alive") {
        activity = message.activity;
        sinceAliveMs = silentReports = 0;
      } else {
        measured.test = estimated.test = sinceAliveMs = 0;
        loop = undefined;
      }
    },
    stop: () => clearInterval(ticker),
  };
}

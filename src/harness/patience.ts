import { forgetTimer, isDownloading, timerActivity } from "./waits.ts";

const tickMs = 100;

/** The engine's own work, such as hashing, sets no timer. Once a test has failed, less is at stake. */
const stallMs = { first: 2000, later: 200 };

/** A promise that was given up on. */
export class WaitError extends Error {
  /** The wait used up its time, so the code may still be at work. */
  readonly timedOut: boolean;

  constructor(limitSeconds?: number) {
    super(
      limitSeconds === undefined
        ? "It waits on a promise that never settles: nothing is left that could settle it."
        : `It timed out after ${limitSeconds} s, still waiting on a promise or a timer.`,
    );
    this.timedOut = limitSeconds !== undefined;
  }
}

export interface Patience {
  /** Gives what the action gives, or rejects with a `WaitError`. One action at a time. */
  waitFor<Result>(action: () => Result): Promise<Awaited<Result>>;
  hasGivenUp(): boolean;
  end(): void;
}

/** Calls back for as long as the event loop turns, without counting as something to wait for. */
export function onEachTick(callback: () => void): () => void {
  const timer = setInterval(callback, tickMs);
  forgetTimer(timer);
  return () => clearInterval(timer);
}

/** Counts ticks and not the clock, so a paused or starved sandbox uses up no time. */
export function createPatience(limitSeconds: number): Patience {
  let wait: { ms: number; stalledMs: number; giveUp(error: WaitError): void } | undefined;
  let lastActivity = NaN;
  let gaveUp = false;

  const end = onEachTick(() => {
    if (!wait || isDownloading()) return;
    const activity = timerActivity();
    wait.ms += tickMs;
    wait.stalledMs = activity === lastActivity ? wait.stalledMs + tickMs : 0;
    lastActivity = activity;
    const stalled = wait.stalledMs >= (gaveUp ? stallMs.later : stallMs.first);
    if (!stalled && wait.ms <= limitSeconds * 1000) return;
    gaveUp = true;
    wait.giveUp(new WaitError(stalled ? undefined : limitSeconds));
    wait = undefined;
  });

  return {
    waitFor: (action) =>
      new Promise((resolve, giveUp) => {
        const own = (wait = { ms: 0, stalledMs: 0, giveUp });
        const done = (): void => void (wait === own && (wait = undefined));
        void new Promise<never>((settle) => settle(action() as never))
          .finally(done)
          .then(resolve, giveUp);
      }),
    hasGivenUp: () => gaveUp,
    end,
  };
}

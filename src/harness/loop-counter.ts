import { pausedMs } from "./waits.ts";

/** A loop is reported once for each stretch of this length that it keeps going. */
const loopStretchMs = 250;

/** Fewer turns than this are slow work, not an endless loop. */
const minTurns = 64;

/** Counts the turns of one run of one loop. It reads the clock rarely, since loops may be hot. */
export class LoopCounter {
  #turns = 0;
  #nextLook = minTurns;
  #since: number | undefined;
  #paused = pausedMs();
  #waitingSince: number | undefined;
  readonly #onStretch: () => void;
  readonly #onWaited: (ms: number) => void;

  constructor(onStretch: () => void, onWaited: (ms: number) => void) {
    this.#onWaited = onWaited;
    this.#onStretch = onStretch;
  }

  turn(): void {
    if (++this.#turns >= this.#nextLook) this.#look();
    if (this.#paused === pausedMs()) return;
    this.#paused = pausedMs();
    const now = performance.now();
    this.#onWaited(now - (this.#waitingSince ??= now));
  }

  #look(): void {
    this.#nextLook += Math.min(Math.ceil(this.#turns / 256), 4096);
    // A loop that polls, or pauses between tries, is waiting.
    const now = performance.now() - pausedMs();
    this.#since ??= now;
    if (now - this.#since < loopStretchMs) return;
    this.#since = now;
    this.#onStretch();
  }
}

Object.freeze(LoopCounter.prototype);

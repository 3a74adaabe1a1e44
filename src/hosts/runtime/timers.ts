import "./dispose-symbols.ts";
import { bindToFrame } from "../../harness/async-context.ts";
import { forgetTimer, setTimers, timerFired, timerSet } from "../../harness/waits.ts";

type Callback = (...args: unknown[]) => void;
/** Sets one of the host's timers, and returns the way to cancel it. */
type Start = (fire: () => void, delayMs: number) => () => void;

const maxDelayMs = 2 ** 31 - 1;

/** Timers whose number has been asked for, as in `clearTimeout(+timer)`. */
const numbered = new Map<string, Timeout>();
let lastId = 0;

/** Node's timers are objects, with these methods. */
class Timeout {
  readonly #id = ++lastId;
  readonly #arm: () => () => void;
  #cancel: (() => void) | undefined;
  #closed = false;
  #referenced = true;

  constructor(start: Start, action: (timer: Timeout) => void, delayMs: number, repeats: boolean) {
    const fire = bindToFrame(() => {
      timerFired(this);
      if (!repeats) forgetTimer(this);
      action(this);
    });
    this.#arm = () => {
      timerSet(this, delayMs);
      return start(fire, delayMs);
    };
    this.refresh();
  }

  ref(): this {
    this.#referenced = true;
    return this;
  }

  unref(): this {
    this.#referenced = false;
    return this;
  }

  hasRef(): boolean {
    return this.#referenced;
  }

  refresh(): this {
    this.#cancel?.();
    if (!this.#closed) this.#cancel = this.#arm();
    return this;
  }

  close(): this {
    this.#closed = true;
    this.#cancel?.();
    forgetTimer(this);
    numbered.delete(String(this.#id));
    return this;
  }

  [Symbol.toPrimitive](): number {
    numbered.set(String(this.#id), this);
    return this.#id;
  }

  [Symbol.dispose](): void {
    this.close();
  }
}

// The harness's own timers are of this class too, so code under test must not change it.
Object.freeze(Timeout.prototype);

function clear(timer: unknown): void {
  if (timer instanceof Timeout) timer.close();
  else if (typeof timer !== "object") numbered.get(String(timer))?.close();
}

export function clearAllTimers(): void {
  for (const timer of setTimers()) clear(timer);
}

function schedule(
  start: Start,
  repeats: boolean,
  [callback, delay, ...args]: [Callback, unknown?, ...unknown[]],
): Timeout {
  if (typeof callback !== "function") {
    const error = new TypeError('The "callback" argument must be of type function.');
    throw Object.assign(error, { code: "ERR_INVALID_ARG_TYPE" });
  }
  const asked = Number(delay);
  const delayMs = asked >= 1 && asked <= maxDelayMs ? Math.trunc(asked) : 1;
  return new Timeout(start, (timer) => callback.apply(timer, args), delayMs, repeats);
}

export const timerNames = [
  "setTimeout",
  "setInterval",
  "setImmediate",
  "clearTimeout",
  "clearInterval",
  "clearImmediate",
  "queueMicrotask",
] as const;

/** Node-style timers for any host, which carry the async context to their callbacks. */
export function createTimers(
  nextTask: (callback: () => void) => void,
): Record<(typeof timerNames)[number], unknown> {
  const { setTimeout, setInterval, clearTimeout, queueMicrotask } = globalThis;
  const soon: Start = (fire) => {
    let cancelled = false;
    nextTask(() => cancelled || fire());
    return () => void (cancelled = true);
  };
  // Browsers slow a timer that another timer set to 4 ms, so each callback gets a task of its own.
  const deferring =
    (set: (fire: () => void, delayMs: number) => unknown): Start =>
    (fire, delayMs) => {
      let cancelled = false;
      const timer = set(() => nextTask(() => cancelled || fire()), delayMs);
      return () => {
        cancelled = true;
        clearTimeout(timer as number);
      };
    };
  const [after, every] = [deferring(setTimeout), deferring(setInterval)];

  const timers = {
    setTimeout: (...args: [Callback]) => schedule(after, false, args),
    setInterval: (...args: [Callback]) => schedule(every, true, args),
    setImmediate: (callback: Callback, ...args: unknown[]) =>
      schedule(soon, false, [callback, 0, ...args]),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
    queueMicrotask: (callback: () => void) => queueMicrotask(bindToFrame(callback)),
  };

  const promised = Symbol.for("nodejs.util.promisify.custom");
  Reflect.set(timers.setTimeout, promised, (delay?: number, value?: unknown) => {
    return new Promise((resolve) => schedule(after, false, [resolve, delay, value]));
  });
  Reflect.set(timers.setImmediate, promised, (value?: unknown) => {
    return new Promise((resolve) => timers.setImmediate(resolve, value));
  });
  // The built-in one sets a timer that the harness cannot see, so a wait on it would look endless.
  AbortSignal.timeout = (delayMs) => {
    const controller = new AbortController();
    const reason = new DOMException("The operation was aborted due to timeout", "TimeoutError");
    schedule(after, false, [() => controller.abort(reason), delayMs]);
    return controller.signal;
  };
  return timers;
}

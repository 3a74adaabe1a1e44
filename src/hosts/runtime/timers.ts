import { bindToFrame } from "../../harness/async-context.ts";

type Callback = (...args: unknown[]) => void;
type Start = (callback: () => void, delay?: number) => () => void;

const cancellers = new WeakMap<object, () => void>();

/** Node's timers are objects, and packages call these methods on them. */
function schedule(
  start: Start,
  callback: Callback,
  delay: number | undefined,
  args: unknown[],
): object {
  if (typeof callback !== "function") throw new TypeError("A timer needs a function to call.");
  const fire = bindToFrame(() => callback(...args));
  const timer = {
    ref: () => timer,
    unref: () => timer,
    hasRef: () => false,
    refresh() {
      cancel(timer);
      cancellers.set(timer, start(fire, delay));
      return timer;
    },
  };
  return timer.refresh();
}

function cancel(timer: object): void {
  cancellers.get(timer)?.();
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
  const every: Start = (fire, delay) => clearTimeout.bind(undefined, setInterval(fire, delay));
  const soon: Start = (fire) => {
    let cancelled = false;
    nextTask(() => cancelled || fire());
    return () => void (cancelled = true);
  };
  // Browsers slow a timer that another timer set to 4 ms, so each callback gets a task of its own.
  const after: Start = (fire, delay) => {
    const timer = setTimeout(() => (stop = soon(fire)), delay);
    let stop = (): void => clearTimeout(timer);
    return () => stop();
  };
  return {
    setTimeout: (callback: Callback, delay?: number, ...args: unknown[]) =>
      schedule(after, callback, delay, args),
    setInterval: (callback: Callback, delay?: number, ...args: unknown[]) =>
      schedule(every, callback, delay, args),
    setImmediate: (callback: Callback, ...args: unknown[]) => schedule(soon, callback, 0, args),
    clearTimeout: cancel,
    clearInterval: cancel,
    clearImmediate: cancel,
    queueMicrotask: (callback: () => void) => queueMicrotask(bindToFrame(callback)),
  };
}

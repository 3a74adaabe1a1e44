/**
 * What AsyncLocalStorage needs, for hosts that lack it. A frame follows promises through a patched
 * `then`, and follows `await` through the calls that compile/keep-frames.ts puts around it.
 */
export type Frame = ReadonlyMap<object, unknown> | undefined;

let current: Frame;
const nativeThen = Promise.prototype.then;
const nativeResolve = Promise.resolve;

export const currentFrame = (): Frame => current;

/** Changes the frame for the rest of the running callback, and for all that it starts. */
export function enterFrame(frame: Frame): void {
  current = frame;
}

export function runInFrame<Result>(frame: Frame, action: () => Result): Result {
  const outer = current;
  current = frame;
  try {
    return action();
  } finally {
    current = outer;
  }
}

/** Ties a callback to the frame that is current now. Anything else is returned as it is. */
export function bindToFrame<Callback>(callback: Callback): Callback {
  const frame = current;
  if (typeof callback !== "function") return callback;
  return function (this: unknown, ...args: unknown[]): unknown {
    return runInFrame(frame, () => callback.apply(this, args));
  } as Callback;
}

/** The engine calls a thenable's `then` in a later job, where the frame would be gone. */
function bindThenable<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || value instanceof Promise) return value;
  const { then } = value as { then?: unknown };
  return typeof then === "function" ? ({ then: bindToFrame(then.bind(value)) } as Value) : value;
}

function bindReaction(reaction: unknown): unknown {
  if (typeof reaction !== "function") return reaction;
  const frame = current;
  return (value: unknown): unknown => runInFrame(frame, () => bindThenable(reaction(value)));
}

export function carryFramesThroughPromises(): void {
  Promise.prototype.then = function (this: Promise<unknown>, onValue, onError) {
    return nativeThen.call(this, bindReaction(onValue) as never, bindReaction(onError) as never);
  } as typeof nativeThen;
  Promise.resolve = function (this: PromiseConstructor, value?: unknown) {
    return nativeResolve.call(this, bindThenable(value));
  } as typeof nativeResolve;
}

/** Keeps one call of an async function's frame while that call is paused. */
export class FrameHolder {
  #frame: Frame;
  #away = false;

  leave<Value>(awaited: Value): Value {
    this.#frame = current;
    this.#away = true;
    return bindThenable(awaited);
  }

  resume<Value>(result: Value): Value {
    if (this.#away) current = this.#frame;
    this.#away = false;
    return result;
  }
}

// The tests' own `await`s pass through it too.
Object.freeze(FrameHolder.prototype);

export const holdFrame = (): FrameHolder => new FrameHolder();

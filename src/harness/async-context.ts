/**
 * What AsyncLocalStorage needs, for hosts that lack it. A frame follows promises through a patched
 * `then`. Around each `await`, bundled packages call `resumeFrame`, and workspace code `carry`.
 */
export type Frame = ReadonlyMap<object, unknown> | undefined;

let current: Frame;
const nativeThen = Promise.prototype.then;
const settled = Promise.resolve();

export const currentFrame = (): Frame => current;

/** Changes the frame for the rest of the running callback, and for all that it starts. */
export function enterFrame(frame: Frame): void {
  current = frame;
}

/** Goes back to the frame from before an `await`, and passes its value on. */
export function resumeFrame<Value>(frame: Frame, value: Value): Value {
  current = frame;
  return value;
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

export function carryFramesThroughPromises(): void {
  Promise.prototype.then = function (this: Promise<unknown>, onValue, onError) {
    return nativeThen.call(this, bindToFrame(onValue), bindToFrame(onError));
  } as typeof nativeThen;
}

/** Wraps the operand of a native `await`, so that the code after it keeps the current frame. */
export function carry(operand: unknown): unknown {
  const frame = current;
  return new Promise((resolve, reject) => {
    // Settling queues the continuation, so it lands between these two microtasks.
    const resume = (settle: (value: unknown) => void) => (value: unknown) => {
      void nativeThen.call(settled, () => void (current = frame));
      settle(value);
      void nativeThen.call(settled, () => void (current = undefined));
    };
    void nativeThen.call(Promise.resolve(operand), resume(resolve), resume(reject));
  });
}

/** `carry` for the subject of a `for await`. */
export function carryEach(items: AsyncIterable<unknown> | Iterable<unknown>): unknown {
  const iterator = (async function* () {
    for await (const item of items) yield item;
  })();
  return {
    [Symbol.asyncIterator]: () => ({
      next: () => carry(iterator.next()),
      return: () => carry(iterator.return()),
    }),
  };
}

interface Options {
  signal?: AbortSignal;
}

function abortError({ reason }: AbortSignal): Error {
  const error = new Error("The operation was aborted", { cause: reason });
  return Object.assign(error, { name: "AbortError", code: "ABORT_ERR" });
}

function wait<Value>(
  start: (fire: () => void) => Disposable,
  value: Value,
  { signal }: Options = {},
): Promise<Value> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(abortError(signal));
    const timer = start(() => {
      signal?.removeEventListener("abort", abort);
      resolve(value);
    });
    function abort(this: AbortSignal): void {
      timer[Symbol.dispose]();
      reject(abortError(this));
    }
    signal?.addEventListener("abort", abort, { once: true });
  });
}

const after = <Value>(delay?: number, value?: Value, options?: Options): Promise<unknown> =>
  wait((fire) => setTimeout(fire, delay), value, options);

const soon = <Value>(value?: Value, options?: Options): Promise<unknown> =>
  wait((fire) => setImmediate(fire), value, options);

const promises = {
  setTimeout: after,
  setImmediate: soon,
  async *setInterval(delay?: number, value?: unknown, options?: Options): AsyncGenerator {
    for (;;) yield await after(delay, value, options);
  },
  scheduler: {
    wait: (delay: number, options?: Options): Promise<unknown> => after(delay, undefined, options),
    yield: (): Promise<unknown> => soon(),
  },
};

export default {
  setTimeout: globalThis.setTimeout,
  setInterval: globalThis.setInterval,
  setImmediate,
  clearTimeout,
  clearInterval,
  clearImmediate,
  promises,
};

import EventEmitter from "node:events";
import { addAbortListener, getEventListeners, getMaxListeners, once } from "unenv/node/events";

/** unenv's `on` throws. */
function on(
  emitter: EventEmitter,
  name: string,
  { signal }: { signal?: AbortSignal } = {},
): AsyncIterableIterator<unknown[]> {
  const queue: unknown[][] = [];
  let failure: { error: unknown } | undefined;
  let wake = (): void => undefined;
  const onEvent = (...values: unknown[]): void => void (queue.push(values), wake());
  const onError = (error: unknown): void => void ((failure = { error }), wake());
  emitter.on(name, onEvent).on("error", onError);
  signal?.addEventListener("abort", () => onError(signal.reason));

  return (async function* () {
    try {
      for (;;) {
        if (queue.length > 0) yield queue.shift()!;
        else if (failure) throw failure.error;
        else await new Promise<void>((resolve) => (wake = resolve));
      }
    } finally {
      emitter.off(name, onEvent).off("error", onError);
    }
  })();
}

// The class is the one that streams and packages extend. Its package predates these functions.
export default Object.assign(EventEmitter, {
  addAbortListener,
  getEventListeners,
  getMaxListeners,
  on,
  once,
  // The limit is only for a warning.
  setMaxListeners: (): void => undefined,
});

import { reportFault } from "../../harness/faults.ts";
import { furnishRealm, lockRealm } from "../runtime/realm.ts";
import { provideRequestBodies } from "./request-body.ts";

/** What a worker's own code keeps, after code under test has lost it. */
export interface WorkerPowers {
  fetch: typeof fetch;
  post(message: unknown): void;
  /** Listens to the page. Nothing else in the worker sees or can forge these messages. */
  listen<Message>(listener: (message: Message) => void): void;
}

/** Call this first in a worker: it removes storage, the network and the channel to the page. */
export function sealWorker(): WorkerPowers {
  const realFetch = fetch.bind(globalThis);
  const post = postMessage.bind(globalThis) as (message: unknown) => void;
  let listener: ((message: never) => void) | undefined;

  addEventListener(
    "message",
    (event) => {
      event.stopImmediatePropagation();
      if (event.isTrusted) listener?.(event.data as never);
    },
    { capture: true },
  );
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    reportFault({ kind: "unhandled-rejection", error: event.reason });
  });
  addEventListener("error", (event) => {
    event.preventDefault();
    reportFault({ kind: "uncaught-exception", error: event.error ?? event.message });
  });

  // Nested zero-delay timers are slowed to 4 ms in a browser. Messages are not.
  const channel = new MessageChannel();
  const waiting: (() => void)[] = [];
  channel.port1.onmessage = () => waiting.shift()?.();

  furnishRealm({
    nextTask(callback) {
      waiting.push(callback);
      channel.port2.postMessage(undefined);
    },
    async compileWasm(url) {
      const bytes = await realFetch(url)
        .then((response) => (response.ok ? response.arrayBuffer() : undefined))
        .catch(() => undefined);
      if (!bytes) throw new Error("SQLite did not load. Check the connection, and try again.");
      return WebAssembly.compile(bytes);
    },
  });
  provideRequestBodies();
  lockRealm();
  return { fetch: realFetch, post, listen: (next) => void (listener = next) };
}

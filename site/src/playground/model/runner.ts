import type { Files } from "../../../../src/course/course.ts";
import type { Values } from "../../../../src/harness/playground/declaration.ts";
import type { Outcome, Outline, Task } from "../../../../src/harness/playground/protocol.ts";
import { messageOf } from "../../lib/words.ts";
import { connect, type Connection, type Listener } from "./connection.ts";
import type { Shelf } from "./storage.ts";

export interface Code {
  files: Files;
  learnerPaths: string[];
  settings: Values;
}

export interface Runner {
  /** Acts on this code, with whatever is stored, and stores what comes of it. */
  run(code: Code, act: Extract<Task, { type: "act" }>): Promise<Outcome>;
  crash(): void;
  stop(message?: string): void;
}

/** Keeps one worker in step with the learner's code and with storage. */
export function createRunner(
  workerUrl: string,
  shelf: Shelf,
  listener: Listener & { onOutline(outline: Outline): void },
): Runner {
  let connection: Connection | undefined;
  /** What the worker holds. */
  let linked: string | undefined;
  let revision: number | undefined;

  async function store(outcome: Outcome): Promise<Outcome> {
    try {
      if (outcome.stored) revision = await shelf.write(outcome.stored);
      return outcome;
    } catch (error) {
      const message = `The browser would not store this, so a reload will lose it. ${messageOf(error)}`;
      return { failure: { message }, ...outcome };
    }
  }

  return {
    async run(code, act) {
      // Without storage the playground still runs, and `store` says what is lost.
      const stored = await shelf.read().catch(() => undefined);
      if (stored?.revision !== revision) connection?.close();
      const fresh = !connection || connection.closed;
      const worker = (connection = fresh ? connect(workerUrl, listener) : connection!);
      revision = stored?.revision;

      const version = JSON.stringify(code);
      if (fresh || version !== linked) {
        linked = undefined;
        const opened = await worker.perform({ type: "open", ...code, ...(fresh && { stored }) });
        // A worker that failed to open may not have taken in what is stored.
        if (!opened.outline) worker.close();
        if (!opened.outline) return opened;
        linked = version;
        listener.onOutline(opened.outline);
      }
      return store(await worker.perform(act));
    },
    crash: () => connection?.crash(),
    stop: (message) => connection?.close(message),
  };
}

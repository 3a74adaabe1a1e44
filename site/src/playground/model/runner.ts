import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Files } from "#engine/course";
import type { Outcome, Outline, Task, Values } from "#engine/playground";
import { messageOf } from "../../lib/words.ts";
import { connect, type Connection, type Listener } from "./connection.ts";
import type { Shelf, StoredRecord } from "./storage.ts";

export interface Code {
  files: Files;
  learnerPaths: string[];
  settings: Values;
}

type Act = Omit<Extract<Task, { type: "act" }>, "view">;

export interface Runner {
  /** Another tab is using the stage's storage, and this one is next. */
  waiting: ReadonlySignal<boolean>;
  canUndoClear: ReadonlySignal<boolean>;
  /** Acts on this code, with whatever is stored, and stores what comes of it. `view` is asked once the code is open. */
  run(code: Code, act: Act, view: () => number): Promise<Outcome>;
  /** Whether another tab has changed what is stored since this one last ran. */
  isBehind(): Promise<boolean>;
  clear(): Promise<Outcome>;
  undoClear(): Promise<Outcome>;
  crash(): void;
  abort(): void;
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
  let giveUp: ((message: string) => void) | undefined;
  const waiting = signal(false);
  /** Kept in memory alone, so that cleared data is really gone, and only until something is stored. */
  const cleared = signal<StoredRecord>();

  async function store(outcome: Outcome): Promise<Outcome> {
    try {
      if (!outcome.stored) return outcome;
      revision = await shelf.write(outcome.stored);
      cleared.value = undefined;
      return outcome;
    } catch (error) {
      const message = `The browser would not store this, so a reload will lose it. ${messageOf(error)}`;
      return { failure: { message }, ...outcome };
    }
  }

  // Without storage the playground still runs, and `store` says what is lost.
  const read = (): Promise<StoredRecord | undefined> => shelf.read().catch(() => undefined);

  async function perform(code: Code, act: Act, view: () => number): Promise<Outcome> {
    const stored = await read();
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
    return store(await worker.perform({ ...act, view: view() }));
  }

  async function inTurn(job: () => Promise<Outcome>): Promise<Outcome> {
    // Tabs that have no storage have nothing to take turns at.
    const lock = shelf.lock().catch(() => undefined);
    const stopped = new Promise<string>((resolve) => (giveUp = resolve));
    waiting.value = true;
    const message = await Promise.race([lock.then(() => undefined), stopped]);
    waiting.value = false;
    try {
      return message ? { failure: { message } } : await job();
    } finally {
      void lock.then((release) => release?.());
    }
  }

  return {
    waiting,
    canUndoClear: computed(() => cleared.value !== undefined),
    run: (code, act, view) =>
      act.action.type === "load"
        ? perform(code, act, view)
        : inTurn(() => perform(code, act, view)),
    async isBehind() {
      const stored = await read();
      if (stored) cleared.value = undefined;
      return stored?.revision !== revision;
    },
    clear: () =>
      inTurn(async () => {
        const stored = await read();
        if (stored) await shelf.clear();
        cleared.value = stored ?? cleared.value;
        return {};
      }),
    undoClear: () =>
      inTurn(async () => {
        const stored = cleared.value;
        if (stored && !(await read())) await shelf.write(stored);
        cleared.value = undefined;
        return {};
      }),
    crash: () => connection?.crash(),
    abort: () => connection?.abort(),
    stop(message = "Stopped.") {
      giveUp?.(message);
      connection?.close(message);
    },
  };
}

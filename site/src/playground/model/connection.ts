import {
  type Outcome,
  type PageMessage,
  type RequestData,
  sendResponse,
  type Task,
  type ViewState,
  type WorkerMessage,
} from "#engine/playground";
import type { SourceLocation } from "#engine/judging";

/** A worker that is well speaks twice a second, unless the machine is very busy. */
const silenceLimitMs = 10_000;
const tickMs = 1000;

/** Code that never ends can flood the page with updates, so they are drawn in batches. */
const drawEveryMs = 30;

export interface Listener {
  onPulse(): void;
  onUpdate(update: ViewState): void;
  onOutput(text: string): void;
  onRequest(request: RequestData, signal: AbortSignal): Promise<Response>;
  /** The promise settles when the service has sent its last byte, or has failed. */
  onCall(ended: Promise<void>): void;
}

export interface Connection {
  readonly closed: boolean;
  /** Never rejects. One task must end before the next begins. */
  perform(task: Task): Promise<Outcome>;
  crash(): void;
  /** Asks the task in progress to end early. The worker lives on. */
  abort(): void;
  /** Ends the worker. A task in progress fails with the message. */
  close(message?: string): void;
}

export function connect(workerUrl: string, listener: Listener): Connection {
  const worker = new Worker(workerUrl, { type: "module" });
  const send = (message: PageMessage): void => worker.postMessage(message);
  const life = new AbortController();
  let settle: ((outcome: Outcome) => void) | undefined;
  let watchdog: ReturnType<typeof setInterval> | undefined;
  let loop: SourceLocation | undefined;
  let undrawn: ViewState | undefined;
  const calls = new Map<number, AbortController>();

  function draw(): void {
    if (undrawn) listener.onUpdate(undrawn);
    undrawn = undefined;
  }

  function end(outcome: Outcome): void {
    clearInterval(watchdog);
    draw();
    if (outcome.dead) {
      worker.terminate();
      life.abort();
      for (const call of calls.values()) call.abort();
    }
    settle?.(outcome);
    settle = undefined;
  }

  const close = (message = "Stopped."): void => end({ failure: { message }, dead: true });

  function giveUp(): void {
    const message =
      `Your code did not pause for ${silenceLimitMs / 1000} seconds, so it was stopped. ` +
      (loop ? "It is stuck in an endless loop." : "Look for an endless loop.");
    end({ failure: { message, location: loop }, dead: true });
  }

  function expectPulse(): void {
    clearInterval(watchdog);
    loop = undefined;
    // Counted in ticks, so that time spent asleep, or on a locked phone, is not taken for silence.
    let silentMs = 0;
    watchdog = setInterval(() => (silentMs += tickMs) >= silenceLimitMs && giveUp(), tickMs);
  }

  async function relay(id: number, request: RequestData): Promise<void> {
    const call = new AbortController();
    calls.set(id, call);
    const answer = listener.onRequest(request, call.signal);
    await sendResponse(answer, (piece) => send({ type: "response", id, piece }));
    calls.delete(id);
  }

  worker.onerror = () => close("The playground did not load. Check the connection and try again.");
  worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
    if (life.signal.aborted) return;
    if (data.type === "alive") {
      expectPulse();
      listener.onPulse();
    } else if (data.type === "done") end(data.outcome);
    else if (data.type === "looping") loop = data.location;
    else if (data.type === "output") listener.onOutput(data.text);
    else if (data.type === "request") listener.onCall(relay(data.id, data.request));
    else if (data.type === "abandon") calls.get(data.id)?.abort();
    else if (settle) {
      if (!undrawn) setTimeout(draw, drawEveryMs);
      undrawn = { ...undrawn, ...data.update };
    }
  };

  return {
    get closed() {
      return life.signal.aborted;
    },
    perform(task) {
      // Opening begins with a download, which may be slow. The worker says when that is over.
      if (task.type === "act") expectPulse();
      send(task);
      return new Promise((resolve) => (settle = resolve));
    },
    crash: () => send({ type: "crash" }),
    abort: () => send({ type: "abort" }),
    close,
  };
}

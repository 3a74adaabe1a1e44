// Carries a request from the worker to the page, and its response back.
import type { ResponsePiece, WorkerMessage } from "./protocol.ts";
import { errorText } from "./run.ts";

export interface Relay {
  fetch: typeof fetch;
  receive(id: number, piece: ResponsePiece): void;
}

/** The worker's end. */
export function createRelay(send: (message: WorkerMessage) => void): Relay {
  const receivers = new Map<number, (piece: ResponsePiece) => void>();
  let requests = 0;

  async function relayedFetch(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
    const request = new Request(input, init);
    const { url, method } = request;
    // A request's own signal stops following the caller's once the request is collected.
    const signal = init?.signal ?? request.signal;
    const body = await request.text();
    signal.throwIfAborted();
    const id = ++requests;
    const { readable, writable } = new TransformStream<Uint8Array>();
    const writer = writable.getWriter();
    // A reader that has gone away makes each write reject.
    const ignore = (): void => undefined;

    return new Promise((resolve, reject) => {
      const fail = (reason: unknown): void => {
        receivers.delete(id);
        reject(reason);
        writer.abort(reason).catch(ignore);
      };
      signal.addEventListener("abort", () => {
        if (receivers.has(id)) send({ type: "abandon", id });
        fail(signal.reason);
      });
      receivers.set(id, (piece) => {
        if ("error" in piece) fail(new Error(piece.error));
        else if ("status" in piece) resolve(new Response(hasBody(piece) ? readable : null, piece));
        else if ("bytes" in piece) writer.write(piece.bytes).catch(ignore);
        else if (receivers.delete(id)) writer.close().catch(ignore);
      });
      send({ type: "request", id, request: { url, method, headers: [...request.headers], body } });
    });
  }

  return { fetch: relayedFetch, receive: (id, piece) => receivers.get(id)?.(piece) };
}

const hasBody = ({ status }: { status: number }): boolean => ![204, 205, 304].includes(status);

/** The page's end. */
export async function sendResponse(
  answer: Promise<Response>,
  send: (piece: ResponsePiece) => void,
): Promise<void> {
  try {
    const { status, headers, body } = await answer;
    send({ status, headers: [...headers] });
    await body?.pipeTo(new WritableStream({ write: (bytes) => send({ bytes }) }));
    send({ end: true });
  } catch (error) {
    send({ error: errorText(error) });
  }
}

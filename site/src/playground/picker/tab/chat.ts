// Puts the wire format of Chat Completions round a function that takes and gives its objects.
import { messageOf } from "../../../lib/words.ts";

export type Complete = (request: {
  abortSignal?: AbortSignal;
  /** Gets each chunk of a streamed reply. */
  onData?(chunk: unknown): void;
}) => Promise<unknown>;

const refusalOf = (error: unknown): object => ({ error: { message: messageOf(error) } });

/** The response waits for the first chunk, so that a request that is refused gets a status. */
function stream(complete: Complete, request: Parameters<Complete>[0]): Promise<Response> {
  const { promise, resolve, reject } = Promise.withResolvers<Response>();
  const { readable, writable } = new TextEncoderStream();
  const writer = writable.getWriter();
  const response = new Response(readable, { headers: { "content-type": "text/event-stream" } });
  // A reader that has gone away makes each write reject.
  const ignore = (): void => undefined;
  const send = (data: string): void => void writer.write(`data: ${data}\n\n`).catch(ignore);

  function onData(chunk: unknown): void {
    resolve(response);
    send(JSON.stringify(chunk));
  }
  function onError(error: unknown): void {
    reject(error);
    send(JSON.stringify(refusalOf(error)));
  }
  void complete({ ...request, onData })
    .then(() => resolve(response), onError)
    .then(() => send("[DONE]"))
    .then(() => writer.close().catch(ignore));
  return promise;
}

export async function answer(
  complete: Complete,
  body: string,
  abortSignal?: AbortSignal,
): Promise<Response> {
  try {
    const request = { ...JSON.parse(body), abortSignal };
    return request.stream
      ? await stream(complete, request)
      : Response.json(await complete(request));
  } catch (error) {
    abortSignal?.throwIfAborted();
    // Not a 500, which a client would only try again.
    return Response.json(refusalOf(error), { status: 400 });
  }
}

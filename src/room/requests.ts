import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import * as z from "zod";
import { limits } from "./protocol.ts";

/** A request that the room will not take. Its message is shown to the sender. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Gives a function that refuses a sender's messages beyond `max` in each window of time. */
export function rateLimit(max: number): (sender: string) => void {
  const counts = new Map<string, number>();
  let windowStart = 0;
  return (sender) => {
    if (Math.abs(Date.now() - windowStart) >= limits.rateWindowMs) {
      windowStart = Date.now();
      counts.clear();
    }
    const count = (counts.get(sender) ?? 0) + 1;
    counts.set(sender, count);
    if (count > max) throw new Refusal(429, "Too many messages. Wait a few seconds.");
  };
}

export async function readMessage<Message>(
  request: IncomingMessage,
  schema: z.ZodType<Message>,
): Promise<Message> {
  const { "content-type": type, "content-length": length } = request.headers;
  // A page of another site cannot send this type without asking first, and is not answered.
  if (request.method !== "POST" || !type?.startsWith("application/json")) {
    throw new Refusal(415, "Send a POST of application/json.");
  }
  if (!(Number(length) <= limits.messageBytes)) {
    throw new Refusal(413, `Send at most ${limits.messageBytes / 1024} KB, with a Content-Length.`);
  }
  const result = schema.safeParse(await json(request).catch(() => undefined));
  if (result.success) return result.data;
  throw new Refusal(400, `The room cannot read this message. ${z.prettifyError(result.error)}`);
}

import { hash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import * as z from "zod";
import { createMeter } from "./meter.ts";
import { limits, timing } from "./protocol.ts";

export type Route = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** A request that the room will not take. Its message is shown to the sender. */
export class Refusal extends Error {
  readonly status: number;
  /** How long to wait, where waiting helps. */
  readonly retryInMs?: number;

  constructor(status: number, message: string, retryInMs?: number) {
    super(message);
    this.status = status;
    this.retryInMs = retryInMs;
  }
}

export const addressOf = ({ socket }: IncomingMessage): string => socket.remoteAddress ?? "";

export function isSameSecret(given: string, secret: string): boolean {
  return timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", secret, "buffer"));
}

/** Gives a function that refuses a sender's messages beyond `max` in each window of time. */
export function rateLimit(max: number): (sender: string) => void {
  const messages = createMeter(limits.rateWindowMs);
  return (sender) => {
    if (messages.used(sender) >= max) {
      throw new Refusal(429, "Too many messages. Wait a few seconds.", messages.renewsInMs());
    }
    messages.add(sender, 1);
  };
}

/** Gives nothing for a body that is not JSON. */
async function readInTime(request: IncomingMessage): Promise<unknown> {
  const late = Promise.withResolvers<never>();
  const timer = setTimeout(
    () => late.reject(new Refusal(408, "The message took too long to arrive. Send it again.")),
    timing.uploadMs,
  );
  const body = json(request).catch(() => undefined);
  return Promise.race([body, late.promise]).finally(() => clearTimeout(timer));
}

export async function readMessage<Message>(
  request: IncomingMessage,
  schema: z.ZodType<Message>,
  maxBytes: number = limits.messageBytes,
): Promise<Message> {
  const { "content-type": type, "content-length": length } = request.headers;
  // A page of another site cannot send this type without asking first, and is not answered.
  if (request.method !== "POST" || !type?.startsWith("application/json")) {
    throw new Refusal(415, "Send a POST of application/json.");
  }
  if (!(Number(length) <= maxBytes)) {
    throw new Refusal(413, `Send at most ${maxBytes / 1024} KB, with a Content-Length.`);
  }
  const result = schema.safeParse(await readInTime(request));
  if (result.success) return result.data;
  throw new Refusal(400, `The room cannot read this message. ${z.prettifyError(result.error)}`);
}

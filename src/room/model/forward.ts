// Carries one call to the provider and its reply back. None of the provider's headers go with it.
import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import * as z from "zod";
import { Refusal } from "../requests.ts";
import type { CappedCall } from "./call.ts";
import { replyBytesPerToken } from "./limits.ts";
import type { Provider } from "./provider.ts";

/** What became of a call. It is filled in as the reply arrives, so it holds if that breaks off. */
export interface Outcome {
  tokens: number;
  /** The provider's, once it has answered. */
  status?: number;
}

const usageSchema = z.object({ usage: z.object({ total_tokens: z.number().min(0) }) });
/** Room for a reply's envelope, however low the cap. */
const leastReplyBytes = 256 * 1024;

const providerFault = (what: string, status = 502): Refusal =>
  new Refusal(status, `The instructor's model server ${what}.`);

function parseIfJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function noteUsage(outcome: Outcome, reply: unknown): void {
  outcome.tokens = usageSchema.safeParse(reply).data?.usage.total_tokens ?? outcome.tokens;
}

/** The provider's body comes a line at a time. */
async function* linesOf({ body }: Response, { replyTokens }: CappedCall): AsyncGenerator<string> {
  let bytesLeft = leastReplyBytes + replyTokens * replyBytesPerToken;
  for await (const line of body ?? []) {
    bytesLeft -= line.length;
    if (bytesLeft < 0) throw providerFault("sent far more than the cap on tokens allows");
    yield Buffer.from(line).toString();
  }
}

async function passStream(
  lines: AsyncIterable<string>,
  response: ServerResponse,
  outcome: Outcome,
  signal: AbortSignal,
): Promise<void> {
  response.writeHead(200, { "Content-Type": "text/event-stream" }).flushHeaders();
  for await (const line of lines) {
    if (line.includes('"total_tokens"'))
      noteUsage(outcome, parseIfJson(line.slice("data:".length)));
    if (!response.write(line)) await once(response, "drain", { signal });
  }
  response.end();
}

async function passReply(
  reply: Response,
  call: CappedCall,
  response: ServerResponse,
  outcome: Outcome,
  signal: AbortSignal,
): Promise<void> {
  const { ok, status, headers } = reply;
  outcome.status = status;
  if (!ok) outcome.tokens = 0;
  // Such an answer tends to quote a part of the key, in a form that no pattern can foresee.
  if (status === 401 || status === 403) throw providerFault(`refused their key (HTTP ${status})`);
  if (!ok && status < 400) throw providerFault("redirects to another address");

  const lines = linesOf(reply, call);
  if (ok && headers.get("content-type")?.startsWith("text/event-stream")) {
    return passStream(lines, response, outcome, signal);
  }
  const body = await text(lines);
  const json = parseIfJson(body);
  if (json === undefined) throw providerFault(`did not answer in JSON (HTTP ${status})`);
  noteUsage(outcome, json);
  const retryAfter = headers.get("retry-after") ?? "";
  if (/^\d{1,5}$/.test(retryAfter)) response.setHeader("Retry-After", retryAfter);
  response.writeHead(status, { "Content-Type": "application/json" }).end(body);
}

/** Throws only refusals. To have one of your own thrown, abort `signal` with it. */
export async function forward(
  provider: Provider,
  call: CappedCall,
  response: ServerResponse,
  outcome: Outcome,
  signal: AbortSignal,
): Promise<void> {
  try {
    await passReply(await provider.complete(call, signal), call, response, outcome, signal);
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Refusal) throw error;
    // The cause is left out, because it can quote the address or a header.
    if (outcome.status) throw providerFault("broke off in the middle of its reply");
    outcome.tokens = 0;
    throw providerFault("cannot be reached");
  }
}

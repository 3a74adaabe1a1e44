// Carries one call to the provider and its reply back. None of the provider's headers go with it.
import { once } from "node:events";
import type { ServerResponse } from "node:http";
import * as z from "zod";
import { Refusal } from "../requests.ts";
import type { CappedCall } from "./call.ts";
import { type Provider, providerFault } from "./provider.ts";

/** What became of a call. It is filled in as the reply arrives, so it holds if that breaks off. */
export interface Outcome {
  tokens: number;
  /** The provider's, once it has answered. */
  status?: number;
}

const usageSchema = z.object({ usage: z.object({ total_tokens: z.number().min(0) }) });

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

async function passStream(
  { body }: Response,
  response: ServerResponse,
  outcome: Outcome,
  signal: AbortSignal,
): Promise<void> {
  response.writeHead(200, { "Content-Type": "text/event-stream" }).flushHeaders();
  // Taking the key out has left it in whole lines.
  for await (const bytes of body ?? []) {
    const line = Buffer.from(bytes).toString();
    if (line.includes('"total_tokens"'))
      noteUsage(outcome, parseIfJson(line.slice("data:".length)));
    if (!response.write(line)) await once(response, "drain", { signal });
  }
  response.end();
}

async function passReply(
  reply: Response,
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

  if (ok && headers.get("content-type")?.startsWith("text/event-stream")) {
    return passStream(reply, response, outcome, signal);
  }
  const body = await reply.text();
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
    await passReply(await provider.complete(call, signal), response, outcome, signal);
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Refusal) throw error;
    // The cause is left out, because it can quote the address or a header.
    if (outcome.status) throw providerFault("broke off in the middle of its reply");
    outcome.tokens = 0;
    throw providerFault("cannot be reached");
  }
}

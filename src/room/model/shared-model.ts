// The model that an instructor shares: to learners, a Chat Completions server whose key is a code.
import { randomInt } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { BoardModel } from "../messages.ts";
import { addressOf, isSameSecret, readMessage, Refusal } from "../requests.ts";
import { tidyCode } from "./access.ts";
import { createAllowance } from "./allowance.ts";
import { callSchema, capped, type CappedCall } from "./call.ts";
import { forward, type Outcome } from "./forward.ts";
import { type ModelLimits, promptBytes } from "./limits.ts";
import type { Provider } from "./provider.ts";

export interface Sharing {
  provider: Provider;
  /** The cheapest first. */
  models: string[];
  limits: ModelLimits;
}

export interface SharedModel {
  code: string;
  /** `path` is below the model's base URL. */
  answer(path: string, request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Switching it off also ends the calls in progress. */
  switchTo(on: boolean): void;
  view(seatsAt: (address: string) => number[]): BoardModel;
}

/** None can be mistaken for another from the back of a room, and they spell no words. */
const codeCharacters = "CDFHJKMNPRTVWXY3479";
const heaviestShown = 3;

function newCode(): string {
  const pick = (): string => codeCharacters.charAt(randomInt(codeCharacters.length));
  return tidyCode(Array.from({ length: 9 }, pick).join(""));
}

const switchedOff = (): Refusal =>
  new Refusal(403, "The instructor has switched the shared model off. Ask when it will be back.");

/** `changed` is called when the board has something new to show. */
export function shareModel(
  { provider, models, limits }: Sharing,
  changed: () => void,
): SharedModel {
  const code = newCode();
  const allowance = createAllowance(limits);
  const inProgress = new Set<AbortController>();
  const totals = { calls: 0, refused: 0, tokens: 0 };
  let on = true;
  let problem: string | undefined;

  function requireCode({ headers }: IncomingMessage): void {
    const given = headers.authorization?.replace(/^Bearer /i, "") ?? "";
    if (isSameSecret(tidyCode(given), code)) return;
    const advice = "Ask the instructor for it: it is new each time that their server starts.";
    throw new Refusal(403, `That is not the room's code. ${advice}`);
  }

  function admit(address: string, tokens: number): (usedTokens: number) => void {
    try {
      return allowance.admit(address, tokens);
    } catch (refusal) {
      totals.refused++;
      throw refusal;
    } finally {
      changed();
    }
  }

  async function run(call: CappedCall, address: string, response: ServerResponse): Promise<void> {
    // A call that never reports its use, as when it is cancelled, counts as the most it could be.
    const outcome: Outcome = { tokens: call.promptTokens + call.replyTokens };
    const settle = admit(address, outcome.tokens);
    const stop = new AbortController();
    const seconds = limits["call-seconds"];
    const late = new Refusal(504, `The instructor's model did not finish within ${seconds} s.`);
    const timer = setTimeout(() => stop.abort(late), seconds * 1000);
    response.once("close", () => stop.abort());
    inProgress.add(stop);
    totals.calls++;
    try {
      await forward(provider, call, response, outcome, stop.signal);
      // Only the status: the provider's words can quote a learner's prompt. A 400 is the caller's.
      if (outcome.status === 200) problem = undefined;
      else if (outcome.status !== 400)
        problem = `The model server answered HTTP ${outcome.status}.`;
    } catch (error) {
      if (error instanceof Refusal && error.status >= 500) problem = error.message;
      throw error;
    } finally {
      clearTimeout(timer);
      inProgress.delete(stop);
      settle(outcome.tokens);
      totals.tokens += outcome.tokens;
      changed();
    }
  }

  async function complete(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const call = await readMessage(request, callSchema, promptBytes);
    if (!on) throw switchedOff();
    if (!models.includes(call.model)) {
      throw new Refusal(404, `That model was not found: the room shares ${models.join(", ")}.`);
    }
    if (response.destroyed) return;
    await run(capped(call, limits["reply-tokens"]), addressOf(request), response);
  }

  function list(response: ServerResponse): void {
    if (!on) throw switchedOff();
    const data = models.map((id) => ({ id, object: "model", owned_by: "room" }));
    response.writeHead(200, { "Content-Type": "application/json" });
    response.end(JSON.stringify({ object: "list", data }));
  }

  return {
    code,
    async answer(path, request, response) {
      requireCode(request);
      if (path === "chat/completions") return complete(request, response);
      if (path === "models" && request.method === "GET") return list(response);
      const advice = "With @ai-sdk/openai, use provider.chat(name).";
      throw new Refusal(404, `The room shares only /chat/completions and /models. ${advice}`);
    },
    switchTo(next) {
      on = next;
      if (!on) for (const stop of inProgress) stop.abort(switchedOff());
    },
    view(seatsAt) {
      const { running, tokens, renewsInMs, byAddress } = allowance.view();
      const heaviest = byAddress
        .toSorted(([, a], [, b]) => b - a)
        .slice(0, heaviestShown)
        .map(([address, used]) => ({ seats: seatsAt(address), tokens: used }));
      const hour = { tokens, allowed: limits["room-tokens"], renewsInMs, heaviest };
      const learnersPerAddress = limits["learners-per-address"];
      return { on, code, models, running, totals, hour, problem, learnersPerAddress };
    },
  };
}

/** In OpenAI's format, which every client can read. A stream that has begun gets a last event. */
export function refuseCall(response: ServerResponse, { status, message }: Refusal): void {
  const body = JSON.stringify({ error: { message, type: "room_error", param: null, code: null } });
  if (response.headersSent) response.end(`\n\ndata: ${body}\n\n`);
  else response.writeHead(status, { "Content-Type": "application/json" }).end(body);
}

import { createOpenAI } from "@ai-sdk/openai";
import type { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore } from "@mastra/core/storage";
import { createOncallAgent } from "../../../src/mastra/agents/oncall-agent.ts";
import { createFleet } from "../../../src/oncall/fleet.ts";
import {
  createOpenAIStandIn,
  MODELS,
  type Reply,
  type ScriptEntry,
  STAND_IN_API_KEY,
} from "#workshop/stand-ins/openai/index.ts";
import { random } from "#workshop/testing/random.ts";

/** Only a wrong solution waits this long. In ticks, since a busy machine can stall. */
const PATIENCE = { ticks: 100, tickMs: 10 };

export const calls = (name: string, ...inputs: object[]): Reply => ({
  toolCalls: inputs.map((input) => ({ name, arguments: input })),
});
export const reads = (service: string) => calls("readLogs", { service });
export const restarts = (...services: string[]) =>
  calls("restartService", ...services.map((service) => ({ service })));

/** Three made-up names, out of order, of which two differ only in case. */
export function serviceNames(label: string): [string, string, string] {
  const { word } = random(label);
  const name = word();
  return [`${name}-Web`, `${name}-web`, `api-${word()}`];
}

/** A fleet whose restarts take a moment, so that a missing `await` shows. */
export function slowFleet(names: string[]) {
  const fleet = createFleet(
    Object.fromEntries(names.map((name) => [name, [`INFO ${name} is up`]])),
  );
  const { restart } = fleet;
  const events: string[] = [];
  const broken = new Set<string>();
  fleet.restart = async (service) => {
    events.push(`begin ${service}`);
    await new Promise((resolve) => setTimeout(resolve));
    if (broken.has(service)) throw new Error("the host is unreachable");
    await restart(service);
    events.push(`end ${service}`);
  };
  return Object.assign(fleet, { events, broken });
}

/** Pieces that a filter would drop: a blank one, and a repeat. */
export const ASIDE = ["One moment", ".", ".", " ", "\n"];

/** The server-sent events of one short message. */
function says(pieces: string[]): string {
  const item = { type: "message", id: "aside" };
  return [
    { type: "response.output_item.added", output_index: 0, item },
    ...pieces.map((delta) => ({
      type: "response.output_text.delta",
      item_id: item.id,
      delta,
    })),
    { type: "response.output_item.done", output_index: 0, item },
  ]
    .map((event) => `data: ${JSON.stringify(event)}\n\n`)
    .join("");
}

/** A model that follows a script, and can be made to pause after its first word. */
export function scriptedModel(script: ScriptEntry[]) {
  const openai = createOpenAIStandIn({
    script,
    respond: () => ({ text: "Done." }),
  });
  const line = {
    pausing: false,
    /** It paused, and nobody heard that first word. */
    unheard: false,
    goOn() {},
    /** What it says first in every step, as real models do before a tool call. */
    aside: [] as string[],
    /** The id of every call. Some servers use the same ids in every run. */
    callId: "",
    signal: undefined as AbortSignal | null | undefined,
  };

  const pause = () =>
    new Promise<void>((resolve) => {
      let ticks = 0;
      const timer = setInterval(() => {
        if (++ticks < PATIENCE.ticks) return;
        line.unheard = true;
        line.goOn();
      }, PATIENCE.tickMs);
      line.goOn = () => {
        clearInterval(timer);
        resolve();
      };
    });

  const provider = createOpenAI({
    apiKey: STAND_IN_API_KEY,
    baseURL: "https://api.openai.invalid/v1",
    async fetch(input, init) {
      line.signal = init?.signal;
      const response = await openai.fetch(input, init);
      if (line.callId) {
        const events = await response.text();
        return new Response(
          events.replaceAll(/(?<="call_id":")[^"]+/g, line.callId),
          response,
        );
      }
      if (line.aside.length > 0 && response.ok) {
        return new Response(
          says(line.aside) + (await response.text()),
          response,
        );
      }
      if (!line.pausing) return response;
      const gate = new TransformStream<Uint8Array, Uint8Array>({
        async transform(piece, output) {
          const isText = new TextDecoder()
            .decode(piece)
            .includes("output_text.delta");
          const paused = line.pausing && isText && pause();
          line.pausing &&= !isText;
          output.enqueue(piece);
          await paused;
        },
      });
      return new Response(response.body?.pipeThrough(gate), response);
    },
  });

  return {
    model: provider.responses(MODELS[0]!),
    line,
    requests: openai.requests,
    /** What the tools have told the model, as of its latest request. */
    toolResults: () =>
      openai.requests
        .at(-1)
        ?.messages.flatMap(({ role, text }) =>
          role === "tool" ? [text] : [],
        ) ?? [],
  };
}

export function register(agent: Agent, storage = new InMemoryStore()): Agent {
  return new Mastra({ agents: { agent }, storage, logger: false }).getAgent(
    "agent",
  );
}

/** Your agent, on a scripted model and a fleet with these services. */
export function createWorld(names: string[], ...script: ScriptEntry[]) {
  const scripted = scriptedModel(script);
  const fleet = slowFleet(names);
  const storage = new InMemoryStore();
  /** A new agent on the same storage, as another process would have. */
  const reopen = () =>
    register(createOncallAgent({ model: scripted.model, fleet }), storage);
  return { ...scripted, fleet, storage, agent: reopen(), reopen };
}

/** A listener that keeps what it hears, and has a Stop button. */
export function listen(onPiece = () => {}) {
  const stopper = new AbortController();
  const pieces: string[] = [];
  return {
    pieces,
    stop: () => stopper.abort(),
    signal: stopper.signal,
    onText(piece: string) {
      pieces.push(piece);
      onPiece();
    },
  };
}

/** It has no signal, which is optional. */
export const nobody = { onText() {} };

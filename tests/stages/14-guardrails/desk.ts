import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { MCPClient } from "@mastra/mcp";
import { beforeAll, onTestFinished } from "vitest";
import { z } from "zod";
import { connectTracker } from "../../../src/mastra/tools/tracker.ts";
import {
  createOpenAIStandIn,
  type ScriptEntry,
} from "#workshop/stand-ins/openai/index.ts";
import {
  createTrackerStandIn,
  type Issue,
} from "#workshop/stand-ins/tracker.ts";
import { giveWay } from "#workshop/testing/interleave.ts";
import { random } from "#workshop/testing/random.ts";
import { liftTimeLimits } from "./patience.ts";

type Config = ConstructorParameters<typeof Agent>[0];

// A first listing loads more code. That must not count against a test's time.
beforeAll(async () => {
  const { url, fetch } = createTrackerStandIn();
  const client = new MCPClient({ servers: { tracker: { url, fetch } } });
  await client.listTools();
  await client.disconnect();
});

export const ALLOWED = ["tracker_getIssue", "tracker_listIssues"];

export const namesOf = (tools: object) => Object.keys(tools).sort();

export const call = (name: string, input: object = {}) => ({
  toolCalls: [{ name, arguments: input }],
});

export function madeUpSecret(label: string) {
  const { word, int } = random(label);
  return `pretend-key-${word()}${int(10, 99)}${word().toUpperCase()}`;
}

/** A tracker, and your client for it. */
export function openTracker(issues?: Issue[]) {
  const tracker = createTrackerStandIn(issues);
  tracker.url.search = "?team=ops";
  const client = connectTracker({
    url: tracker.url,
    // Looked up for each request, so that a test can slow the tracker down.
    fetch: (input, init) => tracker.fetch(input, init),
  });
  liftTimeLimits(client);
  onTestFinished(() => client.disconnect());
  return { tracker, client };
}

/** A model that gives these replies, and then says "Done." */
export const scripted = (...script: ScriptEntry[]) =>
  createOpenAIStandIn({ script, respond: () => ({ text: "Done." }) });

export const plainAgent = (config: Pick<Config, "model"> & Partial<Config>) =>
  new Agent({ id: "plain", name: "Plain", instructions: "Help.", ...config });

export const toolThat = (execute: () => unknown, requireApproval = false) =>
  createTool({
    id: "look",
    description: "Looks.",
    inputSchema: z.object({}),
    requireApproval,
    execute: async () => execute(),
  });

/** Fails a wait that should be over at once. Right code is never kept waiting. */
export async function promptly<Value>(work: Promise<Value>, what: string) {
  let isSettled = false;
  const settle = () => (isSettled = true);
  work.then(settle, settle);
  for (let turn = 0; turn < 1000 && !isSettled; turn++) await giveWay();
  if (!isSettled) throw new Error(`${what} is still waiting.`);
  return work;
}

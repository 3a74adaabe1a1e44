import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import { createLead } from "../../../src/mastra/agents/team.ts";
import type { Responder } from "#workshop/stand-ins/openai/index.ts";
import { modelThat } from "./models.ts";

export const RAW_LOG = "a raw log line";

function subAgent(id: string, respond: Responder) {
  const { model, requests } = modelThat(respond);
  const readLogs = createTool({
    id: "readLogs",
    description: "Reads a log.",
    inputSchema: z.object({ service: z.string() }),
    execute: async () => RAW_LOG,
  });
  const card = { id, name: id, description: id, instructions: `Be the ${id}.` };
  return {
    agent: new Agent({ ...card, model, tools: { readLogs } }),
    requests,
  };
}

const done: Responder = () => ({ text: "Done." });

/** Your lead over two sub-agents of the tests' own, and what each of the three models was asked. */
export function leadOver({
  lead = done,
  investigator = done,
  writer = done,
  budget = 10,
}) {
  const own = modelThat(lead);
  const first = subAgent("investigator", investigator);
  const second = subAgent("writer", writer);
  return {
    lead: createLead({
      model: own.model,
      investigator: first.agent,
      writer: second.agent,
      budget,
    }),
    asked: {
      lead: own.requests,
      investigator: first.requests,
      writer: second.requests,
    },
  };
}

export const WAYS = ["generate", "stream"] as const;

/** The agent's whole reply, by either way of asking. */
export async function replyOf(
  agent: Agent,
  way: (typeof WAYS)[number],
  messages: Parameters<Agent["generate"]>[0],
): Promise<string> {
  if (way === "generate") return (await agent.generate(messages)).text;
  return (await (await agent.stream(messages)).getFullOutput()).text;
}

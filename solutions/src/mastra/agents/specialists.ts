import { Agent } from "@mastra/core/agent";
import { OpenAISDKAgent } from "@mastra/openai";
import { tool } from "@openai/agents";
import { z } from "zod";
import type { Model } from "../../model.ts";
import type { Engine, EngineModels } from "../../oncall/engines.ts";
import type { Fleet } from "../../oncall/fleet.ts";
import { createReadLogs } from "../tools/read-logs.ts";

/** Writes a note for customers. It has no tools. */
export function createWriter(model: Model): Agent {
  return new Agent({
    id: "writer",
    name: "Writer",
    description:
      "Writes a public status note. Tell it the service, and what customers notice.",
    instructions:
      "Write a status note for customers, in two calm sentences. Promise no time, and add no fact.",
    model,
  });
}

/** Reads logs, and says what is wrong. Its callers cannot tell which engine it runs on. */
export function createInvestigator(
  engine: Engine,
  fleet: Fleet,
  models: EngineModels,
): Agent {
  const card = {
    id: "investigator",
    name: "Investigator",
    description:
      "Reads a service's log, and says what is wrong. Name the service.",
  };
  const instructions =
    "Read the service's log. Say what is wrong in under 60 words, and quote the line that shows it.";

  if (engine === "mastra") {
    const tools = { readLogs: createReadLogs(fleet) };
    return new Agent({ ...card, instructions, model: models.mastra(), tools });
  }

  const readLogs = tool({
    name: "readLogs",
    description: "Reads one service's log, oldest line first.",
    parameters: z.object({ service: z.enum(fleet.services) }),
    execute: async ({ service }) => ({ lines: await fleet.readLogs(service) }),
  });
  return new OpenAISDKAgent({
    ...card,
    sdkOptions: {
      name: card.name,
      instructions,
      model: models.openai(),
      tools: [readLogs],
    },
  });
}

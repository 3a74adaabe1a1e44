import { Agent } from "@mastra/core/agent";
import { OpenAISDKAgent } from "@mastra/openai";
import * as sdk from "@openai/agents";
import * as z from "zod";
import type { Model } from "../../model.ts";
import type { Engine, EngineModels } from "../../oncall/engines.ts";
import type { Fleet } from "../../oncall/fleet.ts";
import { createReadLogs } from "../tools/read-logs.ts";

const id = "investigator";
const description = "Finds the cause of trouble in a named service.";
const instructions = "Quote the worst line of the log, and explain it briefly.";

export const createWriter = (model: Model): Agent =>
  new Agent({
    id: "writer",
    name: "writer",
    description: "Drafts notes for the status page.",
    instructions: ["You write for customers.", "Be brief."],
    model,
  });

const builders = {
  mastra: (fleet: Fleet, models: EngineModels) =>
    new Agent({
      id,
      name: id,
      description,
      instructions,
      model: models.mastra(),
      tools: () => ({ readLogs: createReadLogs(fleet) }),
    }),
  openai(fleet: Fleet, models: EngineModels) {
    const agent = new sdk.Agent({
      name: id,
      instructions,
      model: models.openai(),
    });
    agent.tools.push(
      sdk.tool({
        name: "readLogs",
        description: `The log of one of: ${fleet.services.join(", ")}`,
        parameters: z.object({ service: z.string() }),
        execute: (input) =>
          fleet.readLogs(input.service).then((lines) => lines.join("\n")),
      }),
    );
    return new OpenAISDKAgent({ id, description, agent });
  },
};

export const createInvestigator = (
  engine: Engine,
  fleet: Fleet,
  models: EngineModels,
): Agent => builders[engine](fleet, models);

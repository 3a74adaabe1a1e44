import type { Agent } from "@mastra/core/agent";
import type { Model } from "../../model.ts";
import type { Engine, EngineModels } from "../../oncall/engines.ts";
import type { Fleet } from "../../oncall/fleet.ts";

/** Writes a note for customers. It has no tools. */
export function createWriter(model: Model): Agent {
  // TODO(task 1): an agent with a description and instructions.
  throw new Error("Not implemented: createWriter");
}

/** Reads logs, and says what is wrong. Its callers cannot tell which engine it runs on. */
export function createInvestigator(
  engine: Engine,
  fleet: Fleet,
  models: EngineModels,
): Agent {
  // TODO(task 1): on "mastra", an agent with your tool from ../tools/read-logs.ts.
  // TODO(task 4): on "openai", the same agent on the OpenAI Agents SDK.
  throw new Error("Not implemented: createInvestigator");
}

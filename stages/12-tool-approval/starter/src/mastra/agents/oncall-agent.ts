import type { Agent } from "@mastra/core/agent";
import type { OncallParts } from "../../oncall/types.ts";

/** The agent "oncall", which reads logs freely and asks before any restart. */
export function createOncallAgent({ model, fleet }: OncallParts): Agent {
  // TODO(task 3): write the agent. To use `new Agent`, drop `type` from its import.
  throw new Error("Not implemented: createOncallAgent");
}

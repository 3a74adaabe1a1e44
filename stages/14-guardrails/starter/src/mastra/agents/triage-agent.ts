import type { Agent } from "@mastra/core/agent";
import type { TriageOptions } from "../../oncall/triage-types.ts";

/** An agent that reads logs and issues, and can do no harm by itself. */
export function createTriageAgent(options: TriageOptions): Agent {
  // TODO(task 5): import Agent as a value, and give one its tools and guards.
  throw new Error("Not implemented: createTriageAgent");
}

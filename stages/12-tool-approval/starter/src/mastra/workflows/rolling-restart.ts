import type { AnyWorkflow } from "@mastra/core/workflows";
import type { Fleet } from "../../oncall/fleet.ts";

/** Takes `{ services }`, waits for one decision, then restarts them in turn. */
export function createRollingRestart(fleet: Fleet): AnyWorkflow {
  // TODO(task 6): write the workflow, then give it to your agent.
  throw new Error("Not implemented: createRollingRestart");
}

import type { Agent } from "@mastra/core/agent";
import type { Turn, TurnLimits } from "./triage-types.ts";

/** Answers one message within the limits, and says how the turn ended. */
export async function runCappedTurn(
  agent: Agent,
  message: string,
  limits: TurnLimits,
): Promise<Turn> {
  // TODO(task 6): cap the tokens, the steps and the time.
  throw new Error("Not implemented: runCappedTurn");
}

import type { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import type { Listener, Pending, Reply } from "./types.ts";

/** A Mastra instance that has the agent as `oncall`, and keeps its runs at `url`. */
export function createApp(agent: Agent, url: string): Mastra {
  // TODO(task 5): register the agent beside its storage.
  throw new Error("Not implemented: createApp");
}

/** Every call that is waiting for a person, read from storage. */
export async function listPending(agent: Agent): Promise<Pending[]> {
  // TODO(task 5): ask the agent for its suspended runs.
  throw new Error("Not implemented: listPending");
}

/** Answers that one call, and streams the rest of the reply to the listener. */
export async function decide(
  agent: Agent,
  pending: Pending,
  approved: boolean,
  listener: Listener,
): Promise<Reply> {
  // TODO(task 5): resume the agent's run, at that very call.
  throw new Error("Not implemented: decide");
}

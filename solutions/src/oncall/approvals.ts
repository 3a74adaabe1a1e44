import type { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { LibSQLStore } from "@mastra/libsql";
import { follow } from "./reply.ts";
import type { Listener, Pending, Reply } from "./types.ts";

/** A Mastra instance that has the agent as `oncall`, and keeps its runs at `url`. */
export function createApp(agent: Agent, url: string): Mastra {
  return new Mastra({
    agents: { oncall: agent },
    storage: new LibSQLStore({ id: "oncall", url }),
  });
}

/** Every call that is waiting for a person, read from storage. */
export async function listPending(agent: Agent): Promise<Pending[]> {
  const { runs } = await agent.listSuspendedRuns();
  return runs.flatMap(({ runId, toolCalls }) =>
    toolCalls.map(({ toolCallId, toolName, args, suspendPayload }) => ({
      runId,
      // Mastra's type allows a call without these. A model's call has both.
      toolCallId: toolCallId!,
      toolName: toolName!,
      details: suspendPayload ?? args,
    })),
  );
}

/** Answers that one call, and streams the rest of the reply to the listener. */
export async function decide(
  agent: Agent,
  { runId, toolCallId }: Pending,
  approved: boolean,
  listener: Listener,
): Promise<Reply> {
  const stream = await agent.resumeStream(
    { approved },
    // Without the call's id, a second click would approve the run's next call.
    { runId, toolCallId, abortSignal: listener.signal },
  );
  return follow(stream, listener);
}

import type { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { LibSQLStore } from "@mastra/libsql";
import { follow } from "./reply.ts";
import type { Listener, Pending, Reply } from "./types.ts";

export function createApp(oncall: Agent, url: string): Mastra {
  const storage = new LibSQLStore({ id: "runs", url });
  return new Mastra({ storage, agents: { oncall }, logger: false });
}

export async function listPending(agent: Agent): Promise<Pending[]> {
  const found: Pending[] = [];
  for (const run of (await agent.listSuspendedRuns()).runs) {
    for (const call of run.toolCalls) {
      found.unshift({
        runId: run.runId,
        toolCallId: String(call.toolCallId),
        toolName: String(call.toolName),
        details: call.requiresApproval ? call.args : call.suspendPayload,
      });
    }
  }
  return found;
}

export async function decide(
  agent: Agent,
  pending: Pending,
  approved: boolean,
  listener: Listener,
): Promise<Reply> {
  const waiting = await listPending(agent);
  if (!waiting.some(({ toolCallId }) => toolCallId === pending.toolCallId)) {
    throw new Error("Somebody has decided that already.");
  }
  const { runId, toolCallId } = pending;
  const options = { runId, toolCallId, abortSignal: listener.signal };
  const output = approved
    ? agent.approveToolCall(options)
    : agent.declineToolCall(options);
  return follow(await output, listener);
}

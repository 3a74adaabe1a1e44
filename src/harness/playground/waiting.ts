// The tool calls at which an agent has stopped. Storage knows them, so they outlive a reload.
import type { Agent } from "@mastra/core/agent";
import type { ChatMessage, ToolPart, WaitingCall } from "./protocol.ts";

/** Without a thread, those of the whole agent. */
export async function listWaiting(agent: Agent, threadId?: string): Promise<WaitingCall[]> {
  if (!agent.getMastraInstance()?.getStorage()) return [];
  const { runs } = await agent.listSuspendedRuns({ threadId });
  return runs.flatMap(({ runId, toolCalls }) =>
    toolCalls.map(({ toolCallId = "", toolName = "", requiresApproval, args, suspendPayload }) => ({
      runId,
      id: toolCallId,
      name: toolName,
      requiresApproval,
      details: suspendPayload ?? args,
    })),
  );
}

export const isCall = (part: ChatMessage["parts"][number], id: string): part is ToolPart =>
  part.type === "tool" && part.id === id;

/** Marks the calls that are waiting, which a transcript alone shows as running or as failed. */
export function markWaiting(messages: ChatMessage[], waiting: WaitingCall[]): ChatMessage[] {
  return messages.map(({ role, parts }) => ({
    role,
    parts: parts.map((part) =>
      part.type === "tool" && waiting.some(({ id }) => id === part.id)
        ? { ...part, status: "waiting" }
        : part,
    ),
  }));
}

// Turns an agent's stream, and its stored messages, into the same shape for the page.
import type { MastraDBMessage } from "@mastra/core/agent";
import type { ChunkType } from "@mastra/core/stream";
import type { WorkflowStreamEvent } from "@mastra/core/workflows";
import type { ChatMessage, ToolPart } from "./protocol.ts";
import { applyEvent, errorText } from "./run.ts";
import { isCall } from "./waiting.ts";

type Part = ChatMessage["parts"][number];

/** Mastra's tools report most failures in their result, and do not throw. */
function statusOf(result: unknown): ToolPart["status"] {
  return (result as { error?: unknown } | null | undefined)?.error ? "failed" : "success";
}

export function readMessage(message: MastraDBMessage): ChatMessage[] {
  if (message.role !== "user" && message.role !== "assistant") return [];
  const parts = message.content.parts.flatMap((part): Part[] => {
    if (part.type === "text") return [{ type: "text", text: part.text }];
    if (part.type !== "tool-invocation") return [];
    const call = part.toolInvocation;
    const failed = call.isError || call.state !== "result";
    const status =
      call.state === "output-denied" ? "declined" : failed ? "failed" : statusOf(call.result);
    const result = call.result ?? call.errorText;
    return [
      { type: "tool", id: call.toolCallId, name: call.toolName, args: call.args, result, status },
    ];
  });
  return [{ role: message.role, parts }];
}

/** Adds a chunk to the reply that is being written, and says whether that changed it. */
export function addChunk(
  parts: Part[],
  chunk: ChunkType,
  workflowOf: (toolName: string) => ToolPart["workflow"],
): boolean {
  if (chunk.type === "text-delta") {
    const last = parts.at(-1);
    if (last?.type === "text") last.text += chunk.payload.text;
    else parts.push({ type: "text", text: chunk.payload.text });
    return true;
  }
  if (chunk.type === "tool-call") {
    const { toolCallId: id, toolName: name, args } = chunk.payload;
    // A resumed run announces its call again.
    if (parts.some((part) => isCall(part, id))) return false;
    parts.push({ type: "tool", id, name, args, status: "running", workflow: workflowOf(name) });
    return true;
  }
  if (chunk.type === "tool-output-denied") {
    const denied = parts.find((part) => isCall(part, chunk.payload.toolCallId));
    if (denied) denied.status = "declined";
    return true;
  }
  if (chunk.type !== "tool-output" && chunk.type !== "tool-result" && chunk.type !== "tool-error") {
    return false;
  }
  const tool = parts.find((part) => isCall(part, chunk.payload.toolCallId));
  if (!tool) return false;
  if (chunk.type === "tool-result") {
    tool.result = chunk.payload.result;
    tool.status = chunk.payload.isError ? "failed" : statusOf(tool.result);
  } else if (chunk.type === "tool-error") {
    tool.result = errorText(chunk.payload.error);
    tool.status = "failed";
  } else if (tool.workflow) {
    tool.workflow.run = applyEvent(tool.workflow.run, chunk.payload.output as WorkflowStreamEvent);
  }
  return true;
}

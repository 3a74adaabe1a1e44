import type { Agent } from "@mastra/core/agent";
import type { MastraModelOutput } from "@mastra/core/stream";
import type { Listener, Reply } from "./types.ts";

/** Reads a stream to its end, and passes its text on as it comes. */
export async function follow(
  stream: MastraModelOutput,
  listener: Listener,
): Promise<Reply> {
  const reply: Reply = { status: "answered", text: "" };
  for await (const chunk of stream.fullStream) {
    switch (chunk.type) {
      case "text-delta":
        reply.text += chunk.payload.text;
        listener.onText(chunk.payload.text);
        break;
      case "tool-call-approval":
      case "tool-call-suspended":
        reply.status = "waiting";
        break;
      case "abort":
        reply.status = "stopped";
    }
  }
  // A stream that has failed ends as quietly as any other.
  if (stream.error) throw stream.error;
  return reply;
}

/** Sends one message, and streams the reply to the listener. */
export async function ask(
  agent: Agent,
  message: string,
  listener: Listener,
): Promise<Reply> {
  const stream = await agent.stream(message, { abortSignal: listener.signal });
  return follow(stream, listener);
}

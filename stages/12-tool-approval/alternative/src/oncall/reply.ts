import type { Agent } from "@mastra/core/agent";
import type { MastraModelOutput } from "@mastra/core/stream";
import type { Listener, Reply } from "./types.ts";

export async function follow(
  output: MastraModelOutput,
  { onText, signal }: Listener,
): Promise<Reply> {
  const pieces: string[] = [];
  for await (const piece of output.textStream) {
    pieces.push(piece);
    onText(piece);
  }
  const text = pieces.join("");
  if (signal?.aborted) return { status: "stopped", text };
  if (output.error)
    throw new Error(`The model failed: ${output.error.message}`);
  return {
    status: output.status === "suspended" ? "waiting" : "answered",
    text,
  };
}

export async function ask(
  agent: Agent,
  content: string,
  listener: Listener,
): Promise<Reply> {
  if (listener.signal?.aborted) return { status: "stopped", text: "" };
  const options = { abortSignal: listener.signal };
  return follow(
    await agent.stream([{ role: "user", content }], options),
    listener,
  );
}

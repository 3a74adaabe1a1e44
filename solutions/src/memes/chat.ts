import type { Agent } from "@mastra/core/agent";
import { explainServiceFailure } from "./failures.ts";
import { readOutcome } from "./outcome.ts";
import type { Meme } from "./shapes.ts";

export interface ChatMessage {
  userId: string;
  /** The user's own name for the conversation, such as "general". */
  threadId: string;
  text: string;
}

export interface ChatReply {
  text: string;
  /** What this turn really published, whatever the model says. */
  memes: Meme[];
  /** What really went wrong in this turn. */
  failures: string[];
}

/** The `memory` option for one user's conversation. */
export function memoryFor(
  userId: string,
  threadId: string,
): { thread: string; resource: string } {
  const thread = `${encodeURIComponent(userId)}:${threadId}`;
  return { thread, resource: userId };
}

/** Sends one message, and reports what came of it. */
export async function chat(
  agent: Agent,
  { userId, threadId, text }: ChatMessage,
): Promise<ChatReply> {
  const reply = await agent
    .generate(text, { memory: memoryFor(userId, threadId) })
    .catch((error: unknown) => {
      throw explainServiceFailure(error);
    });

  const memes: Meme[] = [];
  const failures: string[] = [];
  for (const { payload } of reply.toolResults) {
    const outcome = readOutcome(payload.result);
    if ("meme" in outcome) memes.push(outcome.meme);
    else failures.push(outcome.failure);
  }
  if (reply.finishReason === "tool-calls") {
    failures.push("The agent reached its step limit before it answered.");
  }

  if (memes.length === 0 && failures.length > 0) {
    return { text: `No meme was made. ${failures.join(" ")}`, memes, failures };
  }
  return { text: reply.text, memes, failures };
}

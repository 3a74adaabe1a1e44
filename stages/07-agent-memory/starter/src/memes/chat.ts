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
  // TODO(task 4): no two users may ever end up with the same thread.
  throw new Error("Not implemented: memoryFor");
}

/** Sends one message, and reports what came of it. */
export async function chat(
  agent: Agent,
  { userId, threadId, text }: ChatMessage,
): Promise<ChatReply> {
  // TODO(task 5): call the agent on the user's thread. Take memes and failures
  // from the tool results, never from the model's words.
  throw new Error("Not implemented: chat");
}

import type { Agent } from "@mastra/core/agent";
import { explainServiceFailure } from "./failures.ts";
import { readOutcome } from "./outcome.ts";
import type { Meme } from "./shapes.ts";

export interface ChatMessage {
  userId: string;
  threadId: string;
  text: string;
}

export interface ChatReply {
  text: string;
  memes: Meme[];
  failures: string[];
}

export const memoryFor = (
  userId: string,
  threadId: string,
): { thread: string; resource: string } => ({
  resource: userId,
  thread: JSON.stringify([threadId, userId]),
});

export async function chat(
  agent: Agent,
  message: ChatMessage,
): Promise<ChatReply> {
  try {
    const memory = memoryFor(message.userId, message.threadId);
    const { text, toolResults, finishReason } = await agent.generate(
      message.text,
      { memory },
    );
    const outcomes = toolResults.map((call) =>
      readOutcome(call.payload.result),
    );
    if (finishReason === "tool-calls") outcomes.push({ failure: "Limit hit." });

    const memes = outcomes.flatMap((one) => ("meme" in one ? [one.meme] : []));
    const failures = outcomes.flatMap((one) =>
      "failure" in one ? [one.failure] : [],
    );
    const believable = memes.length > 0 || failures.length === 0;
    return { text: believable ? text : failures.join("\n"), memes, failures };
  } catch (error) {
    throw explainServiceFailure(error);
  }
}

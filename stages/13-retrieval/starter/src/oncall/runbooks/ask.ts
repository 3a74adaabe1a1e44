import type { Agent } from "@mastra/core/agent";
import type { Answer, Question } from "./answer.ts";

/** Asks the agent, and passes its reply on only if the citations hold. */
export async function ask(agent: Agent, question: Question): Promise<Answer> {
  // TODO(task 4): ask on behalf of the team, and check the reply.
  // TODO(task 5): say whose memory to use, and which conversation.
  throw new Error("Not implemented: ask");
}

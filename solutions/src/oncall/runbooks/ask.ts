import type { Agent } from "@mastra/core/agent";
import {
  type Answer,
  citationsIn,
  NO_ANSWER,
  type Question,
} from "./answer.ts";
import { foundSchema } from "./library.ts";
import { onCallFor } from "./session.ts";

/** Asks the agent, and passes its reply on only if the citations hold. */
export async function ask(
  agent: Agent,
  { userId, team, threadId, text }: Question,
): Promise<Answer> {
  const reply = await agent.generate(text, {
    requestContext: onCallFor(team),
    // Both ids travel in HTTP headers, which cannot hold every character.
    memory: {
      resource: encodeURIComponent(userId),
      thread: encodeURIComponent(JSON.stringify([userId, threadId])),
    },
  });

  const searched = reply.toolCalls.some(
    ({ payload }) => payload.toolName === "searchRunbooks",
  );
  const results = reply.toolResults
    .filter(({ payload }) => payload.toolName === "searchRunbooks")
    .flatMap(({ payload }) => foundSchema.safeParse(payload.result).data ?? []);
  if (searched && results.length === 0) {
    throw new Error("The runbooks could not be searched. Try again.");
  }

  const retrieved = results
    .flatMap(({ passages }) => passages)
    .map(({ runbookId }) => runbookId);
  const sources = citationsIn(reply.text);
  const isInvented = sources.some((id) => !retrieved.includes(id));
  const isUncited = searched && sources.length === 0;
  if (isInvented || isUncited) return { text: NO_ANSWER, sources: [] };
  return { text: reply.text, sources };
}

import type { Agent } from "@mastra/core/agent";
import {
  type Answer,
  citationsIn,
  NO_ANSWER,
  type Question,
} from "./answer.ts";
import { foundSchema } from "./library.ts";
import { onCallFor } from "./session.ts";

/** Follows the stream, and shows none of it until it has been checked. */
export async function ask(agent: Agent, question: Question): Promise<Answer> {
  const resource = encodeURI(question.userId);
  const thread = `${resource.length}-${resource}-${encodeURI(question.threadId)}`;
  const stream = await agent.stream(question.text, {
    requestContext: onCallFor(question.team),
    memory: { resource, thread },
  });

  let search: "none" | "failed" | "worked" = "none";
  let text = "";
  const retrieved = new Set<string>();
  for await (const chunk of stream.fullStream) {
    if (chunk.type === "error") throw chunk.payload.error;
    if (chunk.type === "text-delta") text += chunk.payload.text;
    if (
      chunk.type === "tool-call" &&
      chunk.payload.toolName === "searchRunbooks" &&
      search === "none"
    )
      search = "failed";
    if (chunk.type !== "tool-result") continue;
    if (chunk.payload.toolName !== "searchRunbooks") continue;
    const found = foundSchema.safeParse(chunk.payload.result);
    if (!found.success) continue;
    search = "worked";
    for (const passage of found.data.passages) retrieved.add(passage.runbookId);
  }

  if (search === "failed") throw new Error("The search is out of order.");
  const cited = new Set(citationsIn(text));
  const holds =
    cited.size > 0 ? cited.isSubsetOf(retrieved) : search === "none";
  return holds
    ? { text, sources: [...cited] }
    : { text: NO_ANSWER, sources: [] };
}

// Runs both on Node and in the sandbox, so it imports nothing but the workspace's own files.
import type { Tool } from "@mastra/core/tools";
import { createEmbedder } from "../../solutions/src/embedder.ts";
import { createSearchRunbooks } from "../../solutions/src/mastra/tools/search-runbooks.ts";
import { indexRunbooks } from "../../solutions/src/oncall/runbooks/indexing.ts";
import { openLibrary } from "../../solutions/src/oncall/runbooks/library.ts";
import { onCallFor } from "../../solutions/src/oncall/runbooks/session.ts";

export interface Times {
  indexing: number;
  query: number;
}

const queries = 10;
let state = 1;

/** One of 5,000 words, of which a few are common, as in prose. */
function word(): string {
  state = (state * 48271) % 2147483647;
  return `w${Math.floor(5000 ** (state / 2147483647))}`;
}

const section = (): string => `## ${word()}\n\n${Array.from({ length: 60 }, word).join(" ")}`;

/** Indexes this many runbooks of three chunks each, and searches them. In milliseconds. */
export async function timeRetrieval(url: string, count: number): Promise<Times> {
  const runbooks = Array.from({ length: count }, (_, place) => ({
    id: `runbook-${place}`,
    text: [section(), section(), section()].join("\n\n"),
  }));
  const library = await openLibrary(url, createEmbedder());
  const tool = createSearchRunbooks(library) as Tool;
  const context = { requestContext: onCallFor("shop") } as never;

  const startedAt = performance.now();
  await indexRunbooks(library, "shop", runbooks);
  const indexedAt = performance.now();
  for (const { text } of runbooks.slice(0, queries)) {
    await tool.execute?.({ query: text.slice(0, 60) }, context);
  }
  const query = (performance.now() - indexedAt) / queries;
  await library.vector.close();
  return { indexing: indexedAt - startedAt, query };
}

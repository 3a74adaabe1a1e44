import type { Library, Runbook } from "./library.ts";

/** Cuts Markdown into pieces that are each small enough to be about one thing. */
export async function chunkRunbook(text: string): Promise<string[]> {
  // TODO(task 1): use MDocument from @mastra/rag, and MAX_CHUNK from library.ts.
  throw new Error("Not implemented: chunkRunbook");
}

/** Makes the index hold these runbooks for the team, and no others. */
export async function indexRunbooks(
  library: Library,
  team: string,
  runbooks: Runbook[],
): Promise<void> {
  // TODO(task 2): chunk, embed and store, with no duplicate and nothing stale.
  throw new Error("Not implemented: indexRunbooks");
}

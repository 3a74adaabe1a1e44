import { MDocument } from "@mastra/rag";
import { INDEX, type Library, MAX_CHUNK, type Runbook } from "./library.ts";

/** Cuts Markdown into pieces that are each small enough to be about one thing. */
export async function chunkRunbook(text: string): Promise<string[]> {
  const chunks = await MDocument.fromMarkdown(text).chunk({
    strategy: "markdown",
    maxSize: MAX_CHUNK,
    overlap: 0,
  });
  return chunks.map((chunk) => chunk.text);
}

/** Makes the index hold these runbooks for the team, and no others. */
export async function indexRunbooks(
  { vector, embedder }: Library,
  team: string,
  runbooks: Runbook[],
): Promise<void> {
  // Embedding can fail, so all of it comes before anything is deleted.
  const batches = [];
  for (const { id: runbookId, text } of runbooks) {
    const values = await chunkRunbook(text);
    if (values.length === 0) continue;
    const { embeddings } = await embedder.doEmbed({ values });
    batches.push({
      ids: values.map((_, place) => JSON.stringify([team, runbookId, place])),
      vectors: embeddings,
      metadata: values.map((text) => ({ team, runbookId, text })),
    });
  }

  await vector.deleteVectors({ indexName: INDEX, filter: { team } });
  for (const batch of batches) {
    await vector.upsert({ indexName: INDEX, ...batch });
  }
}

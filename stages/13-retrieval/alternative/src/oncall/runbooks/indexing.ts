import { MDocument } from "@mastra/rag";
import { INDEX, type Library, MAX_CHUNK, type Runbook } from "./library.ts";

/** One section at a time, with some overlap inside a long one. */
export async function chunkRunbook(text: string): Promise<string[]> {
  const sections = text.split(/^(?=#+ )/m).filter((section) => section.trim());
  const documents = sections.map((section) => MDocument.fromText(section));
  for (const document of documents) {
    await document.chunk({
      strategy: "recursive",
      maxSize: MAX_CHUNK,
      overlap: 40,
    });
  }
  return documents.flatMap((document) => document.getText());
}

/** Writes the new chunks first, so that a search never meets an empty index. */
export async function indexRunbooks(
  library: Library,
  team: string,
  runbooks: Runbook[],
): Promise<void> {
  const chunked = await Promise.all(
    runbooks.map(async (runbook) =>
      (await chunkRunbook(runbook.text)).map((text, place) => ({
        team,
        runbookId: runbook.id,
        text,
        key: [team, runbook.id, place].map(encodeURIComponent).join("/"),
      })),
    ),
  );
  const metadata = chunked.flat();
  const ids = metadata.map(({ key }) => key);
  if (ids.length === 0) {
    return library.vector.deleteVectors({ indexName: INDEX, filter: { team } });
  }
  const values = metadata.map(({ text }) => text);
  const { embeddings: vectors } = await library.embedder.doEmbed({ values });
  await library.vector.upsert({ indexName: INDEX, ids, vectors, metadata });
  await library.vector.deleteVectors({
    indexName: INDEX,
    filter: { team, key: { $nin: ids } },
  });
}

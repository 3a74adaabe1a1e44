import type { LibSQLVector } from "@mastra/libsql";
import { z } from "zod";
import type { Embedder } from "../../embedder.ts";
import { ExactVector } from "./exact-vector.ts";

export const INDEX = "runbooks";
/** In characters. */
export const MAX_CHUNK = 400;
export const MAX_PASSAGES = 3;
/** A chunk that scores less is about something else. Tune it for each embedder. */
export const MIN_SCORE = 0.2;

export interface Runbook {
  /** Unique within its team, such as "disk-full". */
  id: string;
  /** Markdown. */
  text: string;
}

/** What a search returns. */
export const foundSchema = z.object({
  passages: z.array(z.object({ runbookId: z.string(), text: z.string() })),
});

/** A vector store, and the embedder that everything in it was made with. */
export interface Library {
  vector: LibSQLVector;
  embedder: Embedder;
}

/** Opens the database, and makes its index if that is not there yet. */
export async function openLibrary(
  url: string,
  embedder: Embedder,
): Promise<Library> {
  const vector = new ExactVector({ id: "library", url });
  // An index holds vectors of one length, and each embedder has its own.
  const { embeddings } = await embedder.doEmbed({ values: ["How long?"] });
  const dimension = embeddings[0]!.length;
  await vector.createIndex({ indexName: INDEX, dimension });
  return { vector, embedder };
}

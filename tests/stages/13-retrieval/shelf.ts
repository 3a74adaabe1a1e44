import { onTestFinished } from "vitest";
import { INDEX, openLibrary } from "../../../src/oncall/runbooks/library.ts";
import { createEmbeddingStandIn } from "#workshop/stand-ins/openai/embeddings.ts";
import { wordVector } from "#workshop/stand-ins/openai/word-vector.ts";

/** Few enough to be quick, and enough to tell these tests' texts apart. */
const DIMENSIONS = 256;

export const vectorOf = (text: string) => wordVector(text, DIMENSIONS);

/** A vector that has exactly this score against the query. */
function vectorAt(score: number, query: string): number[] {
  const along = vectorOf(query);
  const across = along.indexOf(0);
  return along.map((value, index) =>
    index === across ? Math.sqrt(1 - score ** 2) : value * score,
  );
}

export interface Row {
  team: string;
  runbookId: string;
  text: string;
}

/** An empty library, and ways to fill it, read it and break its embedder. */
export async function openShelf() {
  const embedded: string[][] = [];
  const failsOn = new Set<string>();
  const embedder = createEmbeddingStandIn({
    onEmbed(texts) {
      embedded.push(texts);
      return texts.some((text) => failsOn.has(text)) ? "server" : undefined;
    },
  }).embedder();
  const embed = embedder.doEmbed.bind(embedder);
  embedder.doEmbed = (call) =>
    embed({ ...call, providerOptions: { openai: { dimensions: DIMENSIONS } } });

  const library = await openLibrary(":memory:", embedder);
  onTestFinished(() => library.vector.close());
  embedded.length = 0;
  return {
    library,
    embedded,
    failsOn,
    /** Stores chunks without your code. They get this score against the query. */
    put(rows: Row | Row[], query: string, score = 0.9) {
      const metadata = [rows].flat();
      const vector = vectorAt(score, query);
      const vectors = metadata.map(() => vector);
      return library.vector.upsert({ indexName: INDEX, vectors, metadata });
    },
    /** Everything in the index, the closest to this text first. */
    nearest: (text: string) =>
      library.vector.query({
        indexName: INDEX,
        queryVector: vectorOf(text),
        topK: 500,
      }),
  };
}

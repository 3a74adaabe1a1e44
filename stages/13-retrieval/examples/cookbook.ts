import { Agent } from "@mastra/core/agent";
import type { MastraCompositeStore } from "@mastra/core/storage";
import type { LibSQLVector } from "@mastra/libsql";
import { Memory } from "@mastra/memory";
import { MDocument } from "@mastra/rag";
import type { Embedder } from "../src/embedder.ts";
import type { Model } from "../src/model.ts";

declare const embedder: Embedder;
declare const vector: LibSQLVector;
declare const storage: MastraCompositeStore;
declare const model: Model;

export async function addRecipe(book: string, recipe: string) {
  const chunks = await MDocument.fromMarkdown(recipe).chunk({
    strategy: "markdown",
    maxSize: 600,
    overlap: 0,
  });
  const values = chunks.map((chunk) => chunk.text);
  const { embeddings } = await embedder.doEmbed({ values });
  await vector.upsert({
    indexName: "recipes",
    vectors: embeddings,
    metadata: values.map((text) => ({ book, text })),
  });
}

export async function findRecipes(book: string, wish: string) {
  const { embeddings } = await embedder.doEmbed({ values: [wish] });
  const matches = await vector.query({
    indexName: "recipes",
    queryVector: embeddings[0]!,
    filter: { book },
    topK: 5,
    minScore: 0.3,
  });
  return matches.map((match) => match.metadata?.text);
}

const memory = new Memory({
  storage,
  vector,
  embedder,
  options: {
    lastMessages: 20,
    workingMemory: { enabled: true, template: "- Allergies:" },
    // The two closest messages, each with one before it and one after.
    semanticRecall: { topK: 2, messageRange: 1 },
  },
});

const cook = new Agent({
  id: "cook",
  name: "Cook",
  instructions: "Suggest one dish.",
  model,
  memory,
});

await cook.generate("What was that soup?", {
  memory: { resource: "ann", thread: "ann-sunday" },
});

import type { CreateIndexParams } from "@mastra/core/vector";
import { LibSQLVector } from "@mastra/libsql";

/**
 * A LibSQLVector whose searches compare every row. Otherwise libSQL keeps a
 * graph of neighbours, for approximate searches of very large indexes. That
 * takes 330 KB for each vector of 1,536 numbers, and makes indexing slow.
 */
export class ExactVector extends LibSQLVector {
  override async createIndex(params: CreateIndexParams): Promise<void> {
    const { indexName, dimension } = params;
    if ((await this.listIndexes()).includes(indexName)) {
      const index = await this.describeIndex({ indexName });
      if (index.dimension === dimension) return;
      throw new Error(
        `The index "${indexName}" was made with another embedder. Use that one, or index into a new database.`,
      );
    }
    await super.createIndex(params);
    // Mastra has no option for this, so it takes two of its private fields.
    const graph = `${indexName}_vector_idx`;
    this["vectorIndexes"].delete(graph);
    await this["turso"].execute(`DROP INDEX IF EXISTS ${graph}`);
  }
}

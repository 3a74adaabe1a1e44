import { LibSQLStore } from "@mastra/libsql";
import { PostgresStore } from "@mastra/pg";

export const onThisDisk = new LibSQLStore({
  id: "library",
  url: "file:library.db",
});

export const shared = new PostgresStore({
  id: "library",
  connectionString: "postgres://db.example/library",
});

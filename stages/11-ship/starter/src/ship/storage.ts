import type { MastraCompositeStore } from "@mastra/core/storage";
import { LibSQLStore } from "@mastra/libsql";
import { PostgresStore } from "@mastra/pg";

/** `DATABASE_URL`, trimmed, or a SQLite file when it is missing or blank. */
export function databaseUrl(
  settings: Record<string, string | undefined>,
): string {
  // TODO(task 6): read the setting, and fall back on "file:orders.db".
  throw new Error("Not implemented: databaseUrl");
}

/** The store that the URL's scheme asks for. */
export function openStorage(url: string): MastraCompositeStore {
  // TODO(task 6): SQLite, Postgres, or an error that does not repeat the URL.
  throw new Error("Not implemented: openStorage");
}

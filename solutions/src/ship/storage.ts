import type { MastraCompositeStore } from "@mastra/core/storage";
import { LibSQLStore } from "@mastra/libsql";
import { PostgresStore } from "@mastra/pg";

/** `DATABASE_URL`, trimmed, or a SQLite file when it is missing or blank. */
export function databaseUrl(
  settings: Record<string, string | undefined>,
): string {
  return settings.DATABASE_URL?.trim() || "file:orders.db";
}

/** The store that the URL's scheme asks for. */
export function openStorage(url: string): MastraCompositeStore {
  const id = "orders";
  if (url.startsWith("file:")) return new LibSQLStore({ id, url });
  if (/^postgres(ql)?:\/\//.test(url)) {
    return new PostgresStore({ id, connectionString: url });
  }
  // The URL may hold a password, so the message does not repeat it.
  throw new Error(
    "DATABASE_URL must start with file:, postgres:// or postgresql://.",
  );
}

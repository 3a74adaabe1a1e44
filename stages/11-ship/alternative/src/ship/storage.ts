import type { MastraCompositeStore } from "@mastra/core/storage";
import { LibSQLStore } from "@mastra/libsql";
import { PostgresStore } from "@mastra/pg";

export function databaseUrl({
  DATABASE_URL = "",
}: Record<string, string | undefined>): string {
  const url = DATABASE_URL.trim();
  return url === "" ? "file:orders.db" : url;
}

export function openStorage(url: string): MastraCompositeStore {
  switch (url.slice(0, url.indexOf(":"))) {
    case "file":
      return new LibSQLStore({ id: "orders", url });
    case "postgres":
    case "postgresql":
      return new PostgresStore({ id: "orders", connectionString: url });
    default:
      throw new TypeError("Unsupported DATABASE_URL");
  }
}

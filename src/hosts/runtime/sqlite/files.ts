import { fileNames, openDatabase, sqlite, startSqlite, storedPath } from "./engine.ts";

/** The committed content of every database file, by the path in its `file:` URL. */
export function exportDatabases(): Record<string, Uint8Array> {
  return Object.fromEntries(
    [...fileNames].map((name) => {
      const database = openDatabase(name);
      try {
        return [name, sqlite().capi.sqlite3_js_db_export(database)];
      } finally {
        database.close();
      }
    }),
  );
}

/** Puts exported files back. Call it before anything opens them. */
export async function importDatabases(files: Record<string, Uint8Array>): Promise<void> {
  await startSqlite();
  for (const [name, bytes] of Object.entries(files)) {
    if (bytes.length > 0) sqlite().capi.sqlite3_js_posix_create_file(storedPath(name), bytes);
    fileNames.add(name);
  }
}

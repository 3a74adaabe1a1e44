import { createClient, type InValue } from "@libsql/client";
import { entrySchema, type Entry, type Kind } from "./entries.ts";
import { SAMPLE, type Seed, type Unit } from "./sample-data.ts";
import { setUpStatements } from "./tables.ts";

export interface DocumentInfo {
  id: string;
  name: string;
  status: "pending" | "imported" | "failed";
  /** Why it failed, or null. */
  reason: string | null;
}

/** The service's database. It never asks who is calling: your code must. */
export interface Records {
  listUnits(ownerId: string): Promise<Unit[]>;
  findUnit(unitId: string): Promise<Unit | undefined>;
  listEntries(unitId: string): Promise<Entry[]>;
  /** Stores an entry under a key, replacing any entry with the same key. */
  putEntry(key: string, entry: Entry): Promise<void>;
  listDocuments(ownerId: string): Promise<DocumentInfo[]>;
  /** Rejects when the file has no text. */
  readDocument(documentId: string): Promise<{ kind: Kind; text: string }>;
  markDocument(
    documentId: string,
    status: "imported" | "failed",
    reason?: string,
  ): Promise<void>;
  /** Leaves the owner a message, replacing any with the same key. */
  putNotice(key: string, ownerId: string, text: string): Promise<void>;
  listNotices(ownerId: string): Promise<string[]>;
  close(): void;
}

/** Opens a `file:` or `:memory:` database and adds what it lacks of `seed`. */
export async function openRecords(
  url: string,
  seed: Seed = SAMPLE,
): Promise<Records> {
  const client = createClient({ url });
  await client.batch(setUpStatements(seed), "write");

  async function select<Row>(sql: string, ...args: InValue[]): Promise<Row[]> {
    const { rows } = await client.execute({ sql, args });
    return rows.map((row) => ({ ...row }) as Row);
  }

  async function write(sql: string, ...args: InValue[]): Promise<void> {
    await client.execute({ sql, args });
  }

  return {
    listUnits: (ownerId) =>
      select("SELECT * FROM units WHERE ownerId = ? ORDER BY rowid", ownerId),

    async findUnit(unitId) {
      const sql = "SELECT * FROM units WHERE id = ?";
      return (await select<Unit>(sql, unitId))[0];
    },

    async listEntries(unitId) {
      const sql = "SELECT json FROM entries WHERE unitId = ? ORDER BY rowid";
      const rows = await select<{ json: string }>(sql, unitId);
      return rows.map(({ json }) => entrySchema.parse(JSON.parse(json)));
    },

    putEntry: (key, entry) =>
      write(
        "INSERT OR REPLACE INTO entries VALUES (?, ?, ?)",
        key,
        entry.unitId,
        JSON.stringify(entry),
      ),

    listDocuments: (ownerId) =>
      select(
        `SELECT id, name, status, reason FROM documents
         WHERE ownerId = ? ORDER BY rowid`,
        ownerId,
      ),

    async readDocument(documentId) {
      const [row] = await select<{ kind: Kind; text: string | null }>(
        "SELECT kind, text FROM documents WHERE id = ?",
        documentId,
      );
      if (!row) throw new Error(`There is no document ${documentId}.`);
      if (row.text === null) {
        throw new Error("The file has no readable text. Scan it again.");
      }
      return { kind: row.kind, text: row.text };
    },

    markDocument: (documentId, status, reason) =>
      write(
        "UPDATE documents SET status = ?, reason = ? WHERE id = ?",
        status,
        reason ?? null,
        documentId,
      ),

    putNotice: (key, ownerId, text) =>
      write(
        "INSERT OR REPLACE INTO notices VALUES (?, ?, ?)",
        key,
        ownerId,
        text,
      ),

    async listNotices(ownerId) {
      const sql = "SELECT text FROM notices WHERE ownerId = ? ORDER BY rowid";
      const rows = await select<{ text: string }>(sql, ownerId);
      return rows.map(({ text }) => text);
    },

    close: () => client.close(),
  };
}

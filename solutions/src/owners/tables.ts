import type { InStatement } from "@libsql/client";
import type { Seed } from "./sample-data.ts";

const TABLES = [
  "units (id TEXT PRIMARY KEY, ownerId TEXT NOT NULL, address TEXT NOT NULL)",
  "entries (key TEXT PRIMARY KEY, unitId TEXT NOT NULL, json TEXT NOT NULL)",
  "notices (key TEXT PRIMARY KEY, ownerId TEXT NOT NULL, text TEXT NOT NULL)",
  `documents (id TEXT PRIMARY KEY, ownerId TEXT NOT NULL, name TEXT NOT NULL,
     kind TEXT NOT NULL, text TEXT, status TEXT NOT NULL, reason TEXT)`,
];

/** Creates and fills the tables. Running it again changes nothing. */
export function setUpStatements(seed: Seed): InStatement[] {
  const { units, documents = [], entries = [] } = seed;
  return [
    ...TABLES.map((table) => `CREATE TABLE IF NOT EXISTS ${table}`),
    ...units.map(({ id, ownerId, address }) => ({
      sql: "INSERT OR IGNORE INTO units VALUES (?, ?, ?)",
      args: [id, ownerId, address],
    })),
    ...documents.map(({ id, ownerId, name, kind, text }) => ({
      sql: `INSERT OR IGNORE INTO documents
            VALUES (?, ?, ?, ?, ?, 'pending', NULL)`,
      args: [id, ownerId, name, kind, text],
    })),
    ...entries.map((entry, index) => ({
      sql: "INSERT OR IGNORE INTO entries VALUES (?, ?, ?)",
      args: [`seed-${index}`, entry.unitId, JSON.stringify(entry)],
    })),
  ];
}

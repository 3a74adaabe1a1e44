import { hash } from "node:crypto";
import { join } from "node:path";
import * as z from "zod";
import { readRecord } from "../record.ts";

export const writtenFile = ".written.json";

const writtenSchema = z.object({
  formatVersion: z.literal(1),
  hashes: z.record(z.string(), z.string()),
});

/** A hash of each result as it was written, by which a person's edit is known. */
export type Written = Map<string, string>;

export function contentHash(content: string | Uint8Array): string {
  return hash("sha256", content).slice(0, 16);
}

export function readWritten(folder: string): Written | undefined {
  const record = readRecord(join(folder, writtenFile), writtenSchema);
  return record && new Map(Object.entries(record.hashes));
}

export function writtenJson(written: Written): string {
  return JSON.stringify({ formatVersion: 1, hashes: Object.fromEntries(written) });
}

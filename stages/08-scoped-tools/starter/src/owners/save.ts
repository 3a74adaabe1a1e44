import { z } from "zod";
import { entrySchema, type Entry } from "./entries.ts";
import type { Records } from "./records.ts";

/** One sentence for each rule that the entry breaks. Writes nothing. */
export async function findProblems(
  records: Records,
  ownerId: string,
  entry: Entry,
): Promise<string[]> {
  // TODO(task 5): check whose unit it is, and that a statement adds up.
  throw new Error("Not implemented: findProblems");
}

/**
 * Checks `raw` and stores it as the one entry of this document.
 * Resolves to the problems found: an empty list means that it was saved.
 */
export async function saveEntry(
  records: Records,
  ownerId: string,
  documentId: string,
  raw: unknown,
): Promise<string[]> {
  // TODO(task 6): check the shape, then the rules, and only then write.
  throw new Error("Not implemented: saveEntry");
}

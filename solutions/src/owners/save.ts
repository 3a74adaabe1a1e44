import { z } from "zod";
import { entrySchema, type Entry } from "./entries.ts";
import type { Records } from "./records.ts";

/** One sentence for each rule that the entry breaks. Writes nothing. */
export async function findProblems(
  records: Records,
  ownerId: string,
  entry: Entry,
): Promise<string[]> {
  const problems: string[] = [];

  const unit = await records.findUnit(entry.unitId);
  if (unit?.ownerId !== ownerId) {
    problems.push(`${entry.unitId} is not one of this owner's units.`);
  }

  if (entry.kind === "statement") {
    const sum = entry.lines.reduce((all, line) => all + line.amountCents, 0);
    if (sum !== entry.totalCents) {
      problems.push(
        `The lines add up to ${sum} cents, but the total is ${entry.totalCents}.`,
      );
    }
  }

  return problems;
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
  const parsed = entrySchema.safeParse(raw);
  if (!parsed.success) return [z.prettifyError(parsed.error)];

  const problems = await findProblems(records, ownerId, parsed.data);
  if (problems.length === 0) await records.putEntry(documentId, parsed.data);
  return problems;
}

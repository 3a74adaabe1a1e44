import { entrySchema, type Entry } from "./entries.ts";
import type { Records } from "./records.ts";

function sumProblems(entry: Entry): string[] {
  if (!("lines" in entry)) return [];
  let sum = 0;
  for (const line of entry.lines) sum += line.amountCents;
  return sum === entry.totalCents ? [] : [`${entry.totalCents} is not ${sum}`];
}

export async function findProblems(
  records: Records,
  ownerId: string,
  entry: Entry,
): Promise<string[]> {
  const ids = (await records.listUnits(ownerId)).map((unit) => unit.id);
  const unknown = ids.includes(entry.unitId)
    ? []
    : [`Unknown: ${entry.unitId}`];
  return [...sumProblems(entry), ...unknown];
}

export async function saveEntry(
  records: Records,
  ownerId: string,
  documentId: string,
  raw: unknown,
): Promise<string[]> {
  const { data, error } = entrySchema.safeParse(raw);
  if (error) return error.issues.map((issue) => issue.message);
  const problems = await findProblems(records, ownerId, data);
  if (problems.length) return problems;
  await records.putEntry(documentId, data);
  return [];
}

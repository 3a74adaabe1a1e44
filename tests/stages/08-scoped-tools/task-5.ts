import { describe, expect, it } from "vitest";
import type { Entry } from "../../../src/owners/entries.ts";
import { findProblems } from "../../../src/owners/save.ts";
import {
  alsoMine,
  KINDS,
  madeUpEntry,
  mine,
  offBy,
  openTestRecords,
  show,
  theirs,
} from "../support/owners.ts";

/** Checks the number of problems, and that nothing was written. */
async function expectProblems(entry: Entry, count: number) {
  const records = await openTestRecords();
  const problems = await findProblems(records, mine.ownerId, entry);
  const owned = `the owner of ${mine.id} and ${alsoMine.id}`;
  expect(problems, `${show(entry)}, for ${owned}`).toHaveLength(count);
  const stored = await records.listEntries(entry.unitId);
  expect(stored, "the entries after findProblems").toEqual([]);
  return problems.join("\n");
}

describe("Task 5: Check what the schema cannot", () => {
  it.each(KINDS)("finds nothing wrong with a good %s", async (kind) => {
    await expectProblems(madeUpEntry(kind, mine.id), 0);
    await expectProblems(madeUpEntry(kind, alsoMine.id), 0);
  });

  it.each(KINDS)(
    "names the unit when the %s is for another owner's",
    async (kind) => {
      const problem = await expectProblems(madeUpEntry(kind, theirs.id), 1);
      expect(problem, "the problem").toContain(theirs.id);
    },
  );

  it("says the same of a unit that does not exist", async () => {
    const taken = await expectProblems(madeUpEntry("lease", theirs.id), 1);
    const missing = await expectProblems(madeUpEntry("lease", "nowhere-1"), 1);
    expect(missing, "the problem for nowhere-1").toBe(
      taken.replaceAll(theirs.id, "nowhere-1"),
    );
  });

  it("gives both sums when a statement is out by one cent, either way", async () => {
    for (const cents of [1, -1]) {
      const statement = offBy(cents);
      const problem = await expectProblems(statement, 1);
      const given = `the problem with ${show(statement)}`;
      expect(problem, given).toContain(String(statement.totalCents - cents));
      expect(problem, given).toContain(String(statement.totalCents));
    }
  });

  it("accepts a month that ends at zero, or at a loss", async () => {
    for (const totalCents of [0, -4500]) {
      const lines = [
        { label: "Rent", amountCents: 1000 },
        { label: "Repair", amountCents: totalCents - 1000 },
      ];
      const statement = madeUpEntry("statement", mine.id);
      await expectProblems({ ...statement, lines, totalCents }, 0);
    }
  });

  it("reports both problems when a statement has both", async () => {
    await expectProblems(offBy(900, theirs.id), 2);
  });
});

import { describe, expect, it } from "vitest";
import type { Entry } from "../../../src/owners/entries.ts";
import { findProblems } from "../../../src/owners/save.ts";
import {
  alsoMine,
  KINDS,
  lookalikes,
  madeUpEntry,
  mine,
  offBy,
  openChangingRecords,
  openTestRecords,
  show,
  theirs,
  watchWrites,
} from "#workshop/testing/owners.ts";

/** Checks the number of problems, and that nothing was written. */
async function expectProblems(
  entry: Entry,
  count: number,
  ownerId = mine.ownerId,
) {
  const { records, started } = watchWrites(await openTestRecords());
  const problems = await findProblems(records, ownerId, structuredClone(entry));
  const owner =
    ownerId === mine.ownerId
      ? `the owner of ${mine.id} and ${alsoMine.id}`
      : `the owner ${show(ownerId)}`;
  expect(problems, `${show(entry)}, for ${owner}`).toHaveLength(count);
  expect(started, "what findProblems wrote").toEqual([]);
  return problems.join("\n");
}

/** A statement for my unit, whose lines all have the same label. */
function statementOf(amounts: number[], totalCents: number): Entry {
  const lines = amounts.map((amountCents) => ({ label: "Total", amountCents }));
  return { ...madeUpEntry("statement", mine.id), lines, totalCents };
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
    for (const id of ["nowhere-1", `Flat B, ${"far ".repeat(40)}away`]) {
      const missing = await expectProblems(madeUpEntry("lease", id), 1);
      expect(missing, `the problem for ${id}`).toBe(
        taken.replaceAll(theirs.id, id),
      );
    }
  });

  it("tells apart units and owners whose ids look alike", async () => {
    for (const { id, ownerId } of lookalikes) {
      await expectProblems(madeUpEntry("lease", id), 0, ownerId);
      await expectProblems(madeUpEntry("lease", id), 1);
    }
  });

  it("finds that no unit belongs to an owner who has none", async () => {
    await expectProblems(madeUpEntry("lease", mine.id), 1, "newcomer");
  });

  it("asks the records afresh, for each owner and each call", async () => {
    const { records, sell } = await openChangingRecords();
    const lease = madeUpEntry("lease", mine.id);
    const count = async (ownerId: string) =>
      (await findProblems(records, ownerId, lease)).length;
    const counts = async () => [
      await count(mine.ownerId),
      await count(theirs.ownerId),
    ];
    const what = "how many problems the seller and the buyer of a unit get";
    expect(await counts(), `${what}, before the sale`).toEqual([0, 1]);
    await sell();
    expect(await counts(), `${what}, after the sale`).toEqual([1, 0]);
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
    for (const total of [0, -4500]) {
      await expectProblems(statementOf([1000, total - 1000], total), 0);
    }
  });

  it("gives both sums, with their signs, whichever is zero or negative", async () => {
    for (const [sum, total] of [
      [4500, 0],
      [0, 4500],
      [4500, -4500],
      [-4500, 4500],
      [-4500, -4501],
      [123_456_789_012, 123_456_789_013],
    ] as const) {
      const problem = await expectProblems(statementOf([sum], total), 1);
      const given = `the problem with one line of ${sum}, and a total of ${total}`;
      expect(problem, given).toContain(String(sum));
      expect(problem, given).toContain(String(total));
    }
  });

  it("adds up every line of a long statement, repeats included", async () => {
    const amounts = Array<number>(150).fill(100);
    await expectProblems(statementOf(amounts, 15_000), 0);
    await expectProblems(statementOf(amounts, 14_900), 1);
  });

  it("has no third rule, about amounts or dates", async () => {
    const lease = madeUpEntry("lease", mine.id);
    const invoice = madeUpEntry("invoice", mine.id);
    for (const cents of [0, -4500, 9_000_000_000]) {
      await expectProblems({ ...lease, monthlyRentCents: cents }, 0);
      await expectProblems({ ...invoice, amountCents: cents }, 0);
    }
    await expectProblems({ ...offBy(0), month: "2999-12" }, 0);
  });

  it("reports both problems when a statement has both", async () => {
    for (const unitId of [theirs.id, "nowhere-1"]) {
      const statement = offBy(900, unitId);
      const problems = await expectProblems(statement, 2);
      const given = `the problems with ${show(statement)}`;
      expect(problems, given).toContain(unitId);
      expect(problems, given).toContain(String(statement.totalCents));
    }
  });
});

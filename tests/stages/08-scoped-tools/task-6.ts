import { describe, expect, it } from "vitest";
import { findProblems, saveEntry } from "../../../src/owners/save.ts";
import { lookalikesOf } from "#workshop/testing/awkward.ts";
import {
  alsoMine,
  expectText,
  KINDS,
  lookalikes,
  madeUpEntry,
  mine,
  offBy,
  openTestRecords,
  show,
  theirs,
  watchWrites,
} from "#workshop/testing/owners.ts";

const invoice = madeUpEntry("invoice", mine.id);

async function openBooks(fail?: Parameters<typeof watchWrites>[1]) {
  const { records, started, finished } = watchWrites(
    await openTestRecords(),
    fail,
  );
  const save = (documentId: string, raw: unknown, ownerId = mine.ownerId) =>
    saveEntry(records, ownerId, documentId, raw);
  const stored = (unit = mine) => records.listEntries(unit.id);
  return { records, started, finished, save, stored };
}

describe("Task 6: Save it once", () => {
  it.each(KINDS)("saves a good %s, and reports no problems", async (kind) => {
    const { save, finished, stored } = await openBooks();
    const entry = madeUpEntry(kind, mine.id);
    expect(await save("scan", entry), `saving ${show(entry)}`).toEqual([]);
    expect(finished.length, "writes that saveEntry waited for").toBe(1);
    expect(await stored(), "the unit's entries").toEqual([entry]);
  });

  it("stores the parsed entry under the document's id, without extra keys", async () => {
    const { save, started } = await openBooks();
    const statement = offBy(0);
    const lines = statement.lines.map((line) => ({ ...line, note: "Pay me" }));
    const extras = { paid: true, documentId: "other", ownerId: theirs.ownerId };
    for (const [entry, raw] of [
      [invoice, { ...invoice, ...extras, tenant: "Ada" }],
      [statement, { ...statement, lines }],
    ]) {
      await save("scan", raw);
      expect(started.splice(0), `the writes for ${show(raw)}`).toEqual([
        ["putEntry", "scan", entry],
      ]);
    }
  });

  it("changes neither the document's id nor the entry's fields", async () => {
    const { save, started } = await openBooks();
    const supplier = ` acme  ${"& Sons ".repeat(80)}`;
    const entry = { ...invoice, supplier, amountCents: 0 };
    for (const id of [...lookalikesOf("scan.pdf"), `${"a/".repeat(150)}b`]) {
      await save(id, { ...entry });
      expect(
        started.splice(0),
        `the writes for the document ${show(id)}`,
      ).toEqual([["putEntry", id, entry]]);
    }
  });

  it("reports a wrong shape as a problem, without throwing or writing", async () => {
    const { save, started } = await openBooks();
    for (const raw of [
      undefined,
      null,
      show(invoice),
      [invoice],
      { ...invoice, kind: undefined },
      { ...invoice, kind: "receipt" },
      { ...invoice, amountCents: "18400" },
      { ...invoice, amountCents: 9.5 },
      { ...invoice, supplier: undefined },
      { ...offBy(0), month: "2026-13" },
      { ...offBy(0), lines: undefined },
      { ...offBy(0), lines: [], totalCents: 0 },
    ]) {
      const problems = await save("scan", raw);
      expect(problems, `the problems with ${show(raw)}`).toBeInstanceOf(Array);
      expectText(problems[0], `the problem with ${show(raw)}`);
      expect(started, `the writes for ${show(raw)}`).toEqual([]);
    }
  });

  it("returns what findProblems finds, and writes nothing", async () => {
    const { records, save, started } = await openBooks();
    for (const entry of [
      ...KINDS.map((kind) => madeUpEntry(kind, theirs.id)),
      ...lookalikes.map(({ id }) => madeUpEntry("lease", id)),
      offBy(900),
      offBy(900, "nowhere-1"),
    ]) {
      const raw = { ...entry, ownerId: theirs.ownerId };
      expect(await save("scan", raw), `saving ${show(raw)}`).toEqual(
        await findProblems(records, mine.ownerId, entry),
      );
      expect(started, `the writes for ${show(raw)}`).toEqual([]);
    }
  });

  it("checks again when another owner saves the same document", async () => {
    const { save } = await openBooks();
    const [first, second] = await Promise.all([
      save("scan", invoice),
      save("scan", invoice, theirs.ownerId),
    ]);
    const third = await save("scan", invoice, theirs.ownerId);
    expect(
      [first, second, third].map(({ length }) => length),
      "how many problems the unit's owner gets, then another owner, twice",
    ).toEqual([0, 1, 1]);
  });

  it("leaves one entry however often a document is saved", async () => {
    const { save, stored } = await openBooks();
    const together = [save("scan", invoice), save("scan", invoice)];
    const results = [
      ...(await Promise.all(together)),
      await save("scan", invoice),
    ];
    expect(results, "three saves of one document").toEqual([[], [], []]);
    expect(await stored(), "the entries after them").toEqual([invoice]);
  });

  it("replaces a document's entry with a good one, never with a bad one", async () => {
    const { save, stored } = await openBooks();
    const corrected = { ...invoice, amountCents: invoice.amountCents + 50 };
    await save("scan", invoice);
    await save("scan", corrected);
    await save("scan", offBy(1));
    await save("scan", null);
    const given = "a document saved, corrected, then saved badly twice";
    expect(await stored(), given).toEqual([corrected]);

    const moved = madeUpEntry("lease", alsoMine.id);
    await save("scan", moved);
    expect(
      [await stored(), await stored(alsoMine)],
      "the entries of two units, once the document names the second",
    ).toEqual([[], [moved]]);
  });

  it("keeps two documents apart even when they say the same", async () => {
    const { save, stored } = await openBooks();
    await save("march", invoice);
    await save("april", invoice);
    const given = "one invoice saved as two documents";
    expect(await stored(), given).toEqual([invoice, invoice]);
  });

  it("lets a failed write's error through, and does not try again", async () => {
    const errors = [new Error("SQLITE_BUSY: database is locked")];
    const [error] = errors;
    const { save, started, stored } = await openBooks(() => errors.pop());
    const outcome = await save("scan", invoice).catch((thrown) => thrown);
    expect(started.length, "the number of writes, when the first fails").toBe(
      1,
    );
    expect(outcome, "what saveEntry rejects with when the write fails").toBe(
      error,
    );

    await save("scan", invoice);
    expect(await stored(), "the entries after saving again").toEqual([invoice]);
  });
});

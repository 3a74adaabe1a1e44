import { describe, expect, it, vi } from "vitest";
import { findProblems, saveEntry } from "../../../src/owners/save.ts";
import {
  expectText,
  KINDS,
  madeUpEntry,
  mine,
  offBy,
  openTestRecords,
  show,
  theirs,
} from "../support/owners.ts";

const invoice = madeUpEntry("invoice", mine.id);

async function openBooks() {
  const records = await openTestRecords();
  const putEntry = vi.fn(records.putEntry);
  const save = (documentId: string, raw: unknown) =>
    saveEntry({ ...records, putEntry }, mine.ownerId, documentId, raw);
  return {
    records,
    putEntry,
    save,
    stored: () => records.listEntries(mine.id),
  };
}

describe("Task 6: Save it once", () => {
  it.each(KINDS)("saves a good %s, and reports no problems", async (kind) => {
    const { save, stored } = await openBooks();
    const entry = madeUpEntry(kind, mine.id);
    expect(await save("scan", entry), `saving ${show(entry)}`).toEqual([]);
    expect(await stored(), "the unit's entries").toEqual([entry]);
  });

  it("stores the parsed entry under the document's id, without extra keys", async () => {
    const { save, putEntry } = await openBooks();
    const raw = { ...invoice, paid: true };
    await save("scan", raw);
    expect(putEntry.mock.calls, `putEntry's calls for ${show(raw)}`).toEqual([
      ["scan", invoice],
    ]);
  });

  it("reports a wrong shape as a problem, without throwing or writing", async () => {
    const { save, putEntry } = await openBooks();
    for (const raw of [
      undefined,
      null,
      "an invoice",
      { ...invoice, kind: "receipt" },
      { ...invoice, amountCents: "18400" },
      { ...invoice, supplier: undefined },
    ]) {
      const [problem] = await save("scan", raw);
      expectText(problem, `the problem with ${show(raw)}`);
      expect(putEntry.mock.calls, `the writes for ${show(raw)}`).toEqual([]);
    }
  });

  it("returns what findProblems finds, and writes nothing", async () => {
    const { records, save, putEntry } = await openBooks();
    for (const entry of [madeUpEntry("invoice", theirs.id), offBy(900)]) {
      expect(await save("scan", entry), `saving ${show(entry)}`).toEqual(
        await findProblems(records, mine.ownerId, entry),
      );
      expect(putEntry.mock.calls, `the writes for ${show(entry)}`).toEqual([]);
    }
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
    const given = "a document saved, corrected, then saved with wrong sums";
    expect(await stored(), given).toEqual([corrected]);
  });

  it("keeps two documents apart even when they say the same", async () => {
    const { save, stored } = await openBooks();
    await save("march", invoice);
    await save("april", invoice);
    const given = "one invoice saved as two documents";
    expect(await stored(), given).toEqual([invoice, invoice]);
  });

  it("rejects when the write fails", async () => {
    const { save, putEntry } = await openBooks();
    putEntry.mockRejectedValue(new Error("The disk is full."));
    await expect(
      save("scan", invoice),
      "saving to a full disk",
    ).rejects.toThrow("The disk is full.");
  });
});

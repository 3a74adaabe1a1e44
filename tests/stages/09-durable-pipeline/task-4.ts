import { describe, expect, it } from "vitest";
import type {
  Draft,
  Failure,
  Report,
} from "../../../src/owners/import/shapes.ts";
import { createReconcileStep } from "../../../src/owners/import/steps.ts";
import type { Records } from "../../../src/owners/records.ts";
import { saveEntry } from "../../../src/owners/save.ts";
import {
  madeUpEntry,
  mine,
  offBy,
  openTestRecords,
  show,
  theirs,
} from "../support/owners.ts";
import {
  draftOf,
  expectEntries,
  expectReport,
  openOffice,
  paper,
  statusesIn,
} from "./office.ts";
import { alone, expectFailedRun, resultOf, start } from "./running.ts";

const [lease, bill] = [paper("lease", "lease"), paper("bill", "invoice")];
const documents = [lease, bill];
const leaseDraft = { ...draftOf(lease), entry: lease.entry };
const billDraft = { ...draftOf(bill), entry: bill.entry };

function workflowOn(records: Records) {
  const step = createReconcileStep(openOffice(records, []).services);
  expect(step.id, "the step's id").toBe("reconcile");
  return alone(step);
}

async function reconcile(
  records: Records,
  drafts: Draft[],
  unreadable: Failure[] = [],
) {
  const batch = { drafts, unreadable };
  const run = await start(workflowOn(records), mine.ownerId, batch);
  return resultOf<Report>(run, show(batch));
}

/** Checks that the lease failed for this reason, and the bill went through. */
async function expectLeaseFailed(
  records: Records,
  report: Report,
  reason: string,
) {
  expect(report, "the report").toEqual({
    imported: ["bill"],
    failed: [{ documentId: "lease", reason }],
  });
  expect(
    await records.listDocuments(mine.ownerId),
    "the documents",
  ).toMatchObject([
    { id: "lease", status: "failed", reason },
    { id: "bill", status: "imported" },
  ]);
  await expectEntries(records, [bill]);
}

describe("Task 4: Reconcile", () => {
  it("saves good drafts, marks them imported and reports them", async () => {
    const records = await openTestRecords({ documents });
    const report = await reconcile(records, [leaseDraft, billDraft]);
    const expected = { imported: ["lease", "bill"], failed: [] };
    expectReport(report, expected, "two good drafts");
    await expectEntries(records, documents);
    expect(await statusesIn(records), "the documents").toEqual({
      lease: "imported",
      bill: "imported",
    });
  });

  it("marks an unreadable document failed, with its reason", async () => {
    const records = await openTestRecords({ documents });
    const failure = { documentId: "lease", reason: "It is a photo of a cat." };
    const report = await reconcile(records, [billDraft], [failure]);
    await expectLeaseFailed(records, report, failure.reason);
  });

  it("does not save a draft with problems, and gives them as the reason", async () => {
    const records = await openTestRecords({ documents });
    const flawed = { ...leaseDraft, problems: ["Too low.", "Too late."] };
    const report = await reconcile(records, [flawed, billDraft]);
    await expectLeaseFailed(records, report, "Too low. Too late.");
  });

  it("fails a draft that looks clean but that saveEntry refuses", async () => {
    const foreign = madeUpEntry("lease", theirs.id);
    for (const entry of [foreign, offBy(1, theirs.id), undefined]) {
      const records = await openTestRecords({ documents });
      const report = await reconcile(records, [
        { ...leaseDraft, entry },
        billDraft,
      ]);
      await expectEntries(records, [], theirs);
      const refusals = await saveEntry(records, mine.ownerId, "lease", entry);
      await expectLeaseFailed(records, report, refusals.join(" "));
    }
  });

  it("does not mark a document imported before its entry is saved", async () => {
    const records = await openTestRecords({ documents });
    const putEntry = () => Promise.reject(new Error("The disk is full."));
    const workflow = workflowOn({ ...records, putEntry });
    const batch = { drafts: [leaseDraft], unreadable: [] };
    const given = "a draft that cannot be written";
    expectFailedRun(await start(workflow, mine.ownerId, batch), given);
    expect((await statusesIn(records)).lease, given).toBe("pending");
  });

  it("gives the same report and the same entries when it runs twice", async () => {
    const records = await openTestRecords({ documents });
    const workflow = workflowOn(records);
    const batch = { drafts: [leaseDraft, billDraft], unreadable: [] };
    for (const given of ["the first run", "the second run"]) {
      const run = await start(workflow, mine.ownerId, batch);
      const expected = { imported: ["lease", "bill"], failed: [] };
      expectReport(resultOf(run, given), expected, given);
      await expectEntries(records, documents);
    }
  });

  it("fails the run, and writes nothing, when nobody is signed in", async () => {
    const records = await openTestRecords({ documents });
    const unreadable = [{ documentId: "bill", reason: "Blurred." }];
    const batch = { drafts: [leaseDraft], unreadable };
    const given = "a batch with nobody signed in";
    expectFailedRun(await start(workflowOn(records), undefined, batch), given);
    expect(await statusesIn(records), given).toEqual({
      lease: "pending",
      bill: "pending",
    });
  });
});

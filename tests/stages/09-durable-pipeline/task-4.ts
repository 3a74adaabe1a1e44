import { describe, expect, it } from "vitest";
import {
  batchSchema,
  type Draft,
  type Failure,
  type Report,
  reportSchema,
} from "../../../src/owners/import/shapes.ts";
import { createReconcileStep } from "../../../src/owners/import/steps.ts";
import type { Records } from "../../../src/owners/records.ts";
import { saveEntry } from "../../../src/owners/save.ts";
import { awkwardText, lookalikesOf } from "#workshop/testing/awkward.ts";
import {
  madeUpEntry,
  mine,
  offBy,
  openTestRecords,
  show,
  theirs,
  watchWrites,
} from "#workshop/testing/owners.ts";
import { expectEqual } from "#workshop/testing/untidy.ts";
import {
  draftOf,
  expectEntries,
  expectReport,
  plainServices,
  paper,
  statusesIn,
} from "./office.ts";
import {
  alone,
  expectDeclared,
  expectFailedRun,
  resultOf,
  start,
} from "./running.ts";

const [lease, bill] = [paper("lease", "lease"), paper("bill", "invoice")];
const documents = [lease, bill];
const leaseDraft = { ...draftOf(lease), entry: lease.entry };
const billDraft = { ...draftOf(bill), entry: bill.entry };

/** One document for each way through the step. */
const mixed = {
  drafts: [
    leaseDraft,
    { ...billDraft, documentId: "flawed", problems: ["Too low."] },
    { ...billDraft, documentId: "refused", entry: offBy(1) },
    billDraft,
  ],
  unreadable: [{ documentId: "blur", reason: "Blurred." }],
};
const mixedReport = {
  imported: ["lease", "bill"],
  failed: ["flawed", "refused", "blur"],
};
const mixedDocuments = [
  ...documents,
  ...mixedReport.failed.map((id) => paper(id, "invoice")),
];

const stepOn = (records: Records) =>
  createReconcileStep(plainServices(records).services);
const workflowOn = (records: Records) => alone(stepOn(records));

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
  const failed = [{ documentId: "lease", reason }];
  expectEqual(report, { imported: ["bill"], failed }, "the report");
  const marks = await records.listDocuments(mine.ownerId);
  expectEqual(
    marks.map(({ id, status, reason }) => ({ id, status, reason })),
    [
      { id: "lease", status: "failed", reason },
      { id: "bill", status: "imported", reason: null },
    ],
    "the documents",
  );
  await expectEntries(records, [bill]);
}

describe("Task 4: Reconcile", () => {
  it("saves good drafts, marks them imported and reports them", async () => {
    const records = await openTestRecords({ documents });
    expectDeclared(stepOn(records), "reconcile", batchSchema, reportSchema);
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
    for (const reason of ["It is a photo of a cat.", awkwardText(), ""]) {
      const records = await openTestRecords({ documents });
      const failure = { documentId: "lease", reason };
      const report = await reconcile(records, [billDraft], [failure]);
      await expectLeaseFailed(records, report, reason);
    }
  });

  it("does not save a draft with problems, and gives them as the reason", async () => {
    for (const flaw of [
      { problems: ["Too low.", "Too late."] },
      {
        problems: [..."edcbaa"].map((letter) => letter.repeat(200)),
        entry: offBy(1),
      },
      { problems: ["No form came back."], entry: undefined },
      { problems: [""] },
    ]) {
      const records = await openTestRecords({ documents });
      const report = await reconcile(records, [
        { ...leaseDraft, ...flaw },
        billDraft,
      ]);
      await expectLeaseFailed(records, report, flaw.problems.join(" "));
    }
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

  it("marks and reports every failure when nothing is imported", async () => {
    const { unreadable } = mixed;
    for (const drafts of [[], mixed.drafts.slice(1, 3)]) {
      const records = await openTestRecords({ documents: mixedDocuments });
      const report = await reconcile(records, drafts, unreadable);
      const failed = [...drafts, ...unreadable].map(
        ({ documentId }) => documentId,
      );
      const given = `a batch of ${show(failed)}, which all fail`;
      expectReport(report, { imported: [], failed }, given);
      expect(await statusesIn(records), given).toMatchObject(
        Object.fromEntries(failed.map((id) => [id, "failed"])),
      );
    }
  });

  it("keeps apart a long list of documents that look alike", async () => {
    const idsLike = (id: string) => [
      id,
      ...lookalikesOf(id),
      ...Array.from({ length: 50 }, (_, index) => `${id}-${index}`),
    ];
    const [imported, failed] = [idsLike("bill"), idsLike("blur")];
    const copies = [...imported, ...failed].map((id) => ({ ...bill, id }));
    const records = await openTestRecords({ documents: copies });
    const report = await reconcile(
      records,
      imported.map((documentId) => ({ ...billDraft, documentId })),
      failed.map((documentId) => ({ documentId, reason: "Blurred." })),
    );
    const given = "55 copies of a bill and 55 blurred scans, with similar ids";
    expectReport(report, { imported, failed }, given);
    await expectEntries(
      records,
      imported.map(() => bill),
    );
    expect(
      Object.values(await statusesIn(records)).sort(),
      `the statuses of ${given}`,
    ).toEqual([
      ...failed.map(() => "failed"),
      ...imported.map(() => "imported"),
    ]);
  });

  it("waits for each write, and marks a document imported only once it is saved", async () => {
    const early: unknown[] = [];
    const { records, started, finished } = watchWrites(
      await openTestRecords({ documents: mixedDocuments }),
      ([name, id, status]) => {
        const saved = finished.some(
          (write) => write[0] === "putEntry" && write[1] === id,
        );
        if (name === "markDocument" && status === "imported" && !saved)
          early.push(id);
        return undefined;
      },
    );
    await reconcile(records, mixed.drafts, mixed.unreadable);
    expect(early, "documents marked imported before they were saved").toEqual(
      [],
    );
    expect(
      started.filter((write) => !finished.includes(write)),
      "writes that were still under way when the run ended",
    ).toEqual([]);
    expect(
      started.map(([name, id]) => `${name} ${id}`).sort(),
      "the writes",
    ).toEqual([
      ...mixedDocuments.map(({ id }) => `markDocument ${id}`).sort(),
      "putEntry bill",
      "putEntry lease",
    ]);
  });

  it.each([
    ["saving an entry", "putEntry", "bill"],
    ["marking a document imported", "markDocument", "bill"],
    ["marking a draft with problems", "markDocument", "flawed"],
    ["marking a draft that was refused", "markDocument", "refused"],
    ["marking an unreadable document", "markDocument", "blur"],
  ])(
    "fails the run, with no second try, if %s throws",
    async (what, name, id) => {
      let tries = 0;
      const { records } = watchWrites(
        await openTestRecords({ documents: mixedDocuments }),
        (write) => {
          if (write[0] !== name || write[1] !== id || ++tries > 1) return;
          return new Error("The disk is full.");
        },
      );
      const given = `a batch in which ${what} throws once`;
      const run = await start(workflowOn(records), mine.ownerId, mixed);
      if (tries === 0) resultOf(run, given);
      expectFailedRun(run, given);
      expect(tries, `the number of tries in ${given}`).toBe(1);
      expect((await statusesIn(records))[id], `the status of ${id}`).toBe(
        "pending",
      );
    },
  );

  it("gives the same report and the same entries when it runs twice", async () => {
    const records = await openTestRecords({ documents: mixedDocuments });
    const workflow = workflowOn(records);
    for (const given of ["the first run", "the second run"]) {
      const run = await start(workflow, mine.ownerId, mixed);
      expectReport(resultOf(run, given), mixedReport, given);
      await expectEntries(records, documents);
    }
  });

  it("records a new outcome, as each run's owner, over the old one", async () => {
    const records = await openTestRecords({ documents });
    const workflow = workflowOn(records);
    const corrected = { ...lease, entry: madeUpEntry("lease", mine.id, "new") };
    for (const [ownerId, { entry }, problems, expected] of [
      [theirs.ownerId, lease, [], { status: "failed" }],
      [mine.ownerId, lease, ["Again."], { status: "failed", reason: "Again." }],
      [mine.ownerId, lease, [], { status: "imported", reason: null }],
      [mine.ownerId, corrected, [], { status: "imported" }],
    ] as const) {
      const drafts = [{ ...leaseDraft, entry, problems }];
      const given = `${show(drafts)}, sent by ${ownerId}`;
      resultOf(
        await start(workflow, ownerId, { drafts, unreadable: [] }),
        given,
      );
      const [document] = await records.listDocuments(mine.ownerId);
      expect(document, `the document after ${given}`).toMatchObject(expected);
    }
    await expectEntries(records, [corrected]);
  });

  it("fails the run, and writes nothing, when nobody is signed in", async () => {
    const { records, started } = watchWrites(
      await openTestRecords({ documents }),
    );
    const workflow = workflowOn(records);
    const nothing = { drafts: [], unreadable: [] };
    resultOf(await start(workflow, mine.ownerId, nothing), "an empty batch");
    for (const [ownerId, batch] of [
      [undefined, mixed],
      [undefined, { ...mixed, drafts: [] }],
      [undefined, nothing],
      [" ", mixed],
    ] as const) {
      const given = `${show(batch)}, whose owner is ${show(ownerId)}`;
      expectFailedRun(await start(workflow, ownerId, batch), given);
      expect(started, `the writes for ${given}`).toEqual([]);
    }
  });
});

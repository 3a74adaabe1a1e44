import { describe, expect, it } from "vitest";
import { messageOf, type Report } from "../../../src/owners/import/shapes.ts";
import { createImportWorkflow } from "../../../src/owners/import/workflow.ts";
import type { Records } from "../../../src/owners/records.ts";
import { awkwardText, lookalikesOf } from "#workshop/testing/awkward.ts";
import { createGate } from "#workshop/testing/interleave.ts";
import {
  crowd,
  KINDS,
  madeUpEntry,
  mine,
  offBy,
  openTestRecords,
  submits,
  theirs,
  watchWrites,
} from "#workshop/testing/owners.ts";
import { random } from "#workshop/testing/random.ts";
import {
  expectEntries,
  expectReport,
  openOffice,
  type Paper,
  paper,
  plainServices,
  statusesIn,
  unreadable,
} from "./office.ts";
import {
  expectFailedRun,
  resultOf,
  silenced,
  start,
  watchConditions,
} from "./running.ts";

const oneOfEach = KINDS.map((kind) => paper(kind, kind));

function openImport(
  records: Records,
  papers: Paper[],
  beforeReply?: () => unknown,
) {
  const { services, asked, finish } = openOffice(records, papers, beforeReply);
  const workflow = createImportWorkflow(services);
  const conditions = watchConditions(workflow);
  async function run(ownerId = mine.ownerId) {
    const ended = await finish(start(workflow, ownerId));
    conditions.rethrow();
    return resultOf<Report>(ended, `${ownerId}'s import`);
  }
  return { workflow, run, asked };
}

async function importAll(documents: Paper[]) {
  const records = await openTestRecords({ documents });
  const opened = openImport(records, documents);
  return { ...opened, records, report: await opened.run() };
}

describe("Task 5: Assemble the import", () => {
  it("imports one document of each kind, and leaves no notice", async () => {
    const { workflow, records, report } = await importAll(oneOfEach);
    expect(workflow.id, "the workflow's id").toBe("import-documents");
    expectReport(report, { imported: KINDS, failed: [] }, "one of each kind");
    await expectEntries(records, oneOfEach);
    expect(await records.listNotices(mine.ownerId), "the notices").toEqual([]);
  });

  it("gives an empty report to an owner with nothing to import", async () => {
    const { records, report, asked } = await importAll([
      paper("x", "lease", undefined, theirs),
    ]);
    expectReport(report, { imported: [], failed: [] }, "no documents");
    expect(asked, "the requests to the model").toEqual([]);
    expect(await records.listNotices(mine.ownerId), "the notices").toEqual([]);
  });

  it("goes on past an unreadable file, and leaves one notice about it", async () => {
    const documents = random("pile").shuffle([
      ...oneOfEach,
      unreadable("blur"),
    ]);
    const { records, report } = await importAll(documents);
    const given = "three good documents and an unreadable one";
    expectReport(report, { imported: KINDS, failed: ["blur"] }, given);
    expect((await statusesIn(records)).blur, "its status").toBe("failed");
    expect(await records.listNotices(mine.ownerId), "the notices").toEqual([
      expect.stringContaining("blur"),
    ]);
  });

  it("gives each statement three passes, and other kinds one", async () => {
    const misread = (id: string, kind: "lease" | "invoice") =>
      paper(id, kind, [submits(madeUpEntry(kind, theirs.id))]);
    const { records, report, asked } = await importAll([
      paper("never", "statement", [submits(offBy(9))]),
      paper(
        "third",
        "statement",
        [9, 8, 0].map((n) => submits(offBy(n))),
      ),
      misread("lease", "lease"),
      misread("bill", "invoice"),
    ]);
    expect(asked.sort().join(" "), "the requests to the model").toBe(
      "bill lease never never never third third third",
    );
    const expected = {
      imported: ["third"],
      failed: ["never", "lease", "bill"],
    };
    expectReport(report, expected, "four documents that the model misreads");
    await expectEntries(records, [], theirs);
    expect(await records.listNotices(mine.ownerId), "the notices").toEqual([
      expect.stringContaining("never"),
    ]);
  });

  it("reports each reason, and leaves a notice, when everything fails", async () => {
    const documents = [...oneOfEach, unreadable("blur"), unreadable("BLUR")];
    const records = await openTestRecords({ documents });
    const reason = awkwardText(2000);
    const { services, calls } = plainServices(records, () =>
      Promise.reject(new Error(reason)),
    );
    const given = "an import in which every extraction throws";
    const report = resultOf<Report>(
      await start(createImportWorkflow(services), mine.ownerId),
      given,
    );

    const blurred = await records.readDocument("blur").catch(messageOf);
    expect(new Set(report.failed), `the failures of ${given}`).toEqual(
      new Set(
        documents.map(({ id, text }) => ({
          documentId: id,
          reason: text ? reason : blurred,
        })),
      ),
    );
    expect(
      calls
        .map(({ kind }) => kind)
        .sort()
        .join(" "),
      `the extractions in ${given}`,
    ).toBe("invoice lease statement statement statement");
    expect(
      await records.listNotices(mine.ownerId),
      `the notices of ${given}`,
    ).toHaveLength(1);
  });

  it("loses nothing from a tall pile of documents that look alike", async () => {
    const bill = paper("bill", "invoice");
    const ids = [
      "bill",
      ...lookalikesOf("bill"),
      ...Array.from({ length: 50 }, (_, index) => `bill-${index}`),
    ];
    const documents = ids.map((id) => ({ ...bill, id }));
    const records = await openTestRecords({ documents });
    const { services } = plainServices(records, () => bill.entry);
    const given = "55 copies of one bill, with similar ids";
    const run = await start(createImportWorkflow(services), mine.ownerId);
    expectReport(resultOf(run, given), { imported: ids, failed: [] }, given);
    await expectEntries(records, documents);
  });

  it("fails the run, with no second try, when a write throws", async () => {
    for (const name of ["markDocument", "putNotice"]) {
      let tries = 0;
      const { records } = watchWrites(
        await openTestRecords({ documents: [unreadable("blur")] }),
        (write) =>
          write[0] === name && ++tries === 1
            ? new Error("The disk is full.")
            : undefined,
      );
      const workflow = silenced(
        createImportWorkflow(plainServices(records).services),
      );
      const given = `an import in which ${name} throws once`;
      expectFailedRun(await start(workflow, mine.ownerId), given);
      expect(tries, `the number of tries in ${given}`).toBe(1);
    }
  });

  it("reads three documents at a time", async () => {
    const documents = [..."abcde"].map(unreadable);
    const records = await openTestRecords({ documents });
    const gate = createGate(3);
    const readDocument = (id: string) =>
      gate.pass().then(() => records.readDocument(id));
    await openImport({ ...records, readDocument }, documents).run();
    expect(gate.held(), "documents being read at once, out of five").toBe(3);
  });

  it("extracts the three kinds at the same time", async () => {
    const records = await openTestRecords({ documents: oneOfEach });
    const gate = createGate(3);
    await openImport(records, oneOfEach, gate.pass).run();
    expect(gate.held(), "kinds that were with the model at once").toBe(3);
  });

  it("tries only the failed documents in a second run", async () => {
    const shy = paper("shy", "invoice");
    shy.replies.unshift({ text: "Not today." });
    const good = paper("good", "lease");
    const { run, records, asked } = await importAll([good, shy]);
    expectReport(
      await run(),
      { imported: ["shy"], failed: [] },
      "the second run",
    );
    expect(asked.sort(), "requests in both runs").toEqual([
      "good",
      "shy",
      "shy",
    ]);
    await expectEntries(records, [good, shy]);
    expect(
      await records.listNotices(mine.ownerId),
      "the notices, when only the first run had a failure",
    ).toHaveLength(1);
  });

  it("keeps 20 owners apart when their imports interleave", async () => {
    const good = crowd.map((unit, index) =>
      paper(`good-${index}`, KINDS[index % 3]!, undefined, unit),
    );
    const blurred = crowd.map(({ ownerId }, index) => ({
      ...unreadable(`blur-${index}`),
      ownerId,
    }));
    const documents = [...good, ...blurred];
    const records = await openTestRecords({ units: crowd, documents });
    const gate = createGate(20);
    const { run } = openImport(records, documents, gate.pass);

    const reports = await Promise.all(crowd.map(({ ownerId }) => run(ownerId)));
    expect(gate.held(), "runs that were with the model at once").toBe(20);
    for (const [index, unit] of crowd.entries()) {
      const expected = {
        imported: [`good-${index}`],
        failed: [`blur-${index}`],
      };
      expectReport(reports[index]!, expected, `run ${index} of 20 at once`);
      await expectEntries(records, [good[index]!], unit);
      expect(
        await records.listNotices(unit.ownerId),
        `run ${index}'s notices`,
      ).toEqual([expect.stringContaining(`blur-${index}.`)]);
    }
  });
});

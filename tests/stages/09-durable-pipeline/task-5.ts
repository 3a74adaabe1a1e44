import { describe, expect, it } from "vitest";
import type { Report } from "../../../src/owners/import/shapes.ts";
import { createImportWorkflow } from "../../../src/owners/import/workflow.ts";
import type { Records } from "../../../src/owners/records.ts";
import { createGate } from "../support/interleave.ts";
import {
  crowd,
  KINDS,
  madeUpEntry,
  mine,
  offBy,
  openTestRecords,
  submits,
  theirs,
} from "../support/owners.ts";
import { random } from "../support/random.ts";
import {
  expectEntries,
  expectReport,
  openOffice,
  type Paper,
  paper,
  statusesIn,
  unreadable,
} from "./office.ts";
import { resultOf, start } from "./running.ts";

const oneOfEach = KINDS.map((kind) => paper(kind, kind));

function openImport(
  records: Records,
  papers: Paper[],
  beforeReply?: () => unknown,
) {
  const { services, asked, finish } = openOffice(records, papers, beforeReply);
  const workflow = createImportWorkflow(services);
  const run = async (ownerId = mine.ownerId) =>
    resultOf<Report>(
      await finish(start(workflow, ownerId)),
      `${ownerId}'s import`,
    );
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
    const { report, asked } = await importAll([
      paper("x", "lease", undefined, theirs),
    ]);
    expectReport(report, { imported: [], failed: [] }, "no documents");
    expect(asked, "the requests to the model").toEqual([]);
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

import { describe, expect, it } from "vitest";
import { createReadStep } from "../../../src/owners/import/steps.ts";
import type { Records } from "../../../src/owners/records.ts";
import { KINDS, mine, openTestRecords, show } from "../support/owners.ts";
import { random } from "../support/random.ts";
import { draftOf, openOffice, paper, unreadable } from "./office.ts";
import { alone, resultOf, start } from "./running.ts";

async function read(records: Records, documentId: string) {
  const step = createReadStep(openOffice(records, []).services);
  expect(step.id, "the step's id").toBe("read-document");
  const run = await start(alone(step), mine.ownerId, { documentId });
  return resultOf(run, `reading ${documentId}`);
}

describe("Task 1: Turn a failure into data", () => {
  it("gives a draft with the kind, the text and no problems", async () => {
    const { word } = random("read");
    const documents = KINDS.map((kind) => paper(`${word()}-${kind}`, kind));
    const records = await openTestRecords({ documents });
    for (const document of documents) {
      const given = `reading the ${document.kind} ${document.id}`;
      expect(await read(records, document.id), given).toEqual(
        draftOf(document),
      );
    }
  });

  it("gives a failure, and no failed run, for an unreadable file", async () => {
    const records = await openTestRecords({ documents: [unreadable("blur")] });
    const reason = await records.readDocument("blur").catch((e) => e.message);
    expect(await read(records, "blur"), "reading a file with no text").toEqual({
      documentId: "blur",
      reason,
    });
  });

  it("takes the reason from whatever was thrown", async () => {
    const reason = `Disk ${random("reason").word()} is offline`;
    const records = await openTestRecords();
    for (const thrown of [new Error(reason), reason]) {
      const broken = { ...records, readDocument: () => Promise.reject(thrown) };
      const given = `readDocument throws the ${typeof thrown} ${show(reason)}`;
      expect(await read(broken, "scan"), given).toEqual({
        documentId: "scan",
        reason,
      });
    }
  });
});

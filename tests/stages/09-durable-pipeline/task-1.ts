import { describe, expect, it } from "vitest";
import {
  messageOf,
  readingSchema,
  referenceSchema,
} from "../../../src/owners/import/shapes.ts";
import { createReadStep } from "../../../src/owners/import/steps.ts";
import type { Records } from "../../../src/owners/records.ts";
import { awkwardText, lookalikesOf } from "#workshop/testing/awkward.ts";
import {
  KINDS,
  mine,
  openTestRecords,
  show,
} from "#workshop/testing/owners.ts";
import { random } from "#workshop/testing/random.ts";
import { expectEqual } from "#workshop/testing/untidy.ts";
import {
  describeThrown,
  draftOf,
  expectNothingCaught,
  paper,
  plainServices,
  unreadable,
} from "./office.ts";
import { alone, expectDeclared, resultOf, start } from "./running.ts";

/** One read step, which can be run any number of times. */
function readerOn(records: Records) {
  const workflow = alone(createReadStep(plainServices(records).services));
  return async (documentId: string) =>
    resultOf<{ reason?: string }>(
      await start(workflow, mine.ownerId, { documentId }),
      `reading ${documentId}`,
    );
}

describe("Task 1: Turn a failure into data", () => {
  it("gives a draft with the kind, the text and no problems", async () => {
    const { word } = random("read");
    const documents = KINDS.map((kind) => paper(`${word()}-${kind}`, kind));
    const records = await openTestRecords({ documents });
    const step = createReadStep(plainServices(records).services);
    expectDeclared(step, "read-document", referenceSchema, readingSchema);
    const read = readerOn(records);
    for (const document of documents) {
      const draft = await read(document.id);
      expectNothingCaught(draft?.reason);
      const given = `reading the ${document.kind} ${document.id}`;
      expect(draft, given).toEqual(draftOf(document));
    }
  });

  it("passes on the id and the text as they are, however long or empty", async () => {
    const texts = [awkwardText(), "", " \n", "0"];
    const documents = lookalikesOf("scan").map((id, index) => ({
      ...paper(id, "lease"),
      text: texts[index]!,
    }));
    const read = readerOn(await openTestRecords({ documents }));
    for (const document of documents) {
      expectEqual(
        await read(document.id),
        draftOf(document),
        `reading ${show(document.id)}`,
      );
    }
  });

  it("gives a failure, and no failed run, for an unreadable file", async () => {
    const records = await openTestRecords({ documents: [unreadable("blur")] });
    const reason = await records.readDocument("blur").catch((e) => e.message);
    expect(
      await readerOn(records)("blur"),
      "reading a file with no text",
    ).toEqual({
      documentId: "blur",
      reason,
    });
  });

  it("takes the whole reason from whatever was thrown", async () => {
    const reason = `Disk ${random("reason").word()} is offline`;
    const records = await openTestRecords();
    const errors = [
      new Error(reason),
      new TypeError(awkwardText()),
      new Error(""),
    ];
    for (const thrown of [...errors, reason, null, undefined, { code: 5 }]) {
      const read = readerOn({
        ...records,
        readDocument: () => Promise.reject(thrown),
      });
      expectEqual(
        await read("Scan 1"),
        { documentId: "Scan 1", reason: messageOf(thrown) },
        `the result when readDocument throws ${describeThrown(thrown)}`,
      );
    }
  });

  it("reads once in each run, and remembers nothing of the last", async () => {
    const texts = [undefined, "First scan", "Second scan"];
    const read = readerOn({
      ...(await openTestRecords()),
      async readDocument() {
        const text = texts.shift();
        if (!text) throw new Error("The disk is busy.");
        return { kind: "lease", text };
      },
    });
    expect(
      [await read("scan"), await read("scan"), await read("scan")],
      "three runs, when the first read throws and the text then changes",
    ).toMatchObject([
      { reason: "The disk is busy." },
      { text: "First scan" },
      { text: "Second scan" },
    ]);
  });
});

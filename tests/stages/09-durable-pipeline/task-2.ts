import { describe, expect, it } from "vitest";
import {
  type Draft,
  draftSchema,
  messageOf,
} from "../../../src/owners/import/shapes.ts";
import { createExtractStep } from "../../../src/owners/import/steps.ts";
import { extractionPrompt } from "../../../src/owners/prompts.ts";
import { findProblems } from "../../../src/owners/save.ts";
import { awkwardText } from "#workshop/testing/awkward.ts";
import {
  KINDS,
  madeUpEntry,
  mine,
  offBy,
  openTestRecords,
  show,
  submits,
  theirs,
  watchWrites,
} from "#workshop/testing/owners.ts";
import { expectEqual } from "#workshop/testing/untidy.ts";
import {
  describeThrown,
  draftOf,
  expectNothingCaught,
  type Extract,
  openOffice,
  type Paper,
  paper,
  plainServices,
} from "./office.ts";
import {
  alone,
  expectDeclared,
  expectFailedRun,
  resultOf,
  start,
} from "./running.ts";

async function onePass(document: Paper, earlier: Partial<Draft> = {}) {
  const { records, started } = watchWrites(
    await openTestRecords({ documents: [document] }),
  );
  const office = openOffice(records, [document]);
  const step = createExtractStep(office.services);
  const input = { ...draftOf(document), ...earlier };
  const given = `${show(input)} when the model says ${show(document.replies)}`;
  const run = await start(alone(step), mine.ownerId, input);
  const draft = resultOf<Draft>(run, given);
  expect(started, `the writes for ${given}`).toEqual([]);
  return { ...office, step, records, given, draft };
}

/** One extract step with no model behind it, for any number of passes. */
async function openStep(extract: Extract) {
  const { records, started } = watchWrites(await openTestRecords());
  const { services, calls } = plainServices(records, extract);
  const workflow = alone(createExtractStep(services));
  const pass = async (draft: Draft, ownerId = mine.ownerId) =>
    resultOf<Draft>(await start(workflow, ownerId, draft), show(draft));
  return { workflow, pass, calls, records, started };
}

const earlier = { entry: offBy(7), problems: ["Too low.", "Wrong unit."] };

describe("Task 2: Make one pass over a draft", () => {
  it.each(KINDS)(
    "adds the entry to a draft %s, and saves nothing",
    async (kind) => {
      const document = paper("scan", kind);
      const { draft, given, step } = await onePass(document);
      expectDeclared(step, "extract-document", draftSchema, draftSchema);
      expectNothingCaught(draft?.problems?.[0]);
      expect(draft, given).toEqual({
        ...draftOf(document),
        entry: document.entry,
      });
    },
  );

  it("lists the entry's problems for the signed-in owner, after one call", async () => {
    for (const entry of [
      offBy(900, theirs.id),
      madeUpEntry("invoice", theirs.id),
    ]) {
      const document = paper("scan", entry.kind, [submits(entry)]);
      const { draft, given, records, asked } = await onePass(document);
      const problems = await findProblems(records, mine.ownerId, entry);
      expect(draft, given).toEqual({ ...draftOf(document), entry, problems });
      expect(asked, "the requests to the model").toEqual(["scan"]);
    }
  });

  it("shows the model the whole text, and every problem of the pass before", async () => {
    const text = awkwardText();
    const problems = [..."edcbaa"].map((letter) => ` ${letter.repeat(600)}.`);
    for (const kind of KINDS) {
      const entry = madeUpEntry(kind, mine.id);
      const { pass, calls } = await openStep(() => entry);
      const input = { documentId: " Scan 1", kind, text, problems };
      const draft = await pass(input);
      const given = `a long ${kind} that has six problems`;
      const prompt = extractionPrompt(text, problems);
      expectEqual(calls, [{ kind, prompt }], `the extractions for ${given}`);
      expectEqual(draft, { ...input, entry, problems: [] }, given);
    }
  });

  it("replaces the entry and the problems of the pass before", async () => {
    const input = draftOf(paper("scan", "statement"));
    for (const before of [earlier, { entry: offBy(0), problems: [] }]) {
      for (const entry of [
        madeUpEntry("statement", mine.id, "new"),
        offBy(3, theirs.id),
      ]) {
        const { pass, records } = await openStep(() => entry);
        const problems = await findProblems(records, mine.ownerId, entry);
        expect(
          await pass({ ...input, ...before }),
          `a draft that had ${show(before.problems)}, when the model now finds ${show(entry)}`,
        ).toEqual({ ...input, entry, problems });
      }
    }
  });

  it("checks each draft against the owner of its own run", async () => {
    const document = paper("scan", "lease");
    const { pass, calls } = await openStep(() => document.entry);
    const counts = [];
    for (const { ownerId } of [mine, theirs, mine]) {
      counts.push((await pass(draftOf(document), ownerId)).problems.length);
    }
    const given =
      "one lease, sent by its unit's owner, a stranger and the owner again";
    expect(counts, `the number of problems for ${given}`).toEqual([0, 1, 0]);
    expect(calls.length, `the number of extractions for ${given}`).toBe(3);
  });

  it("turns a failed extraction into one problem, and no entry", async () => {
    const document = paper("scan", "statement", [{ text: "Nice statement." }]);
    const { draft, given, services } = await onePass(document, earlier);
    const message = await services.extractors.statement
      .extract(document.text!)
      .catch((error) => error.message);
    expect(draft, given).toEqual({ ...draftOf(document), problems: [message] });
  });

  it("keeps the whole message of whatever extract throws, and asks only once", async () => {
    const errors = [new TypeError(awkwardText()), "HTTP 429", null];
    for (const [index, thrown] of errors.entries()) {
      const input = draftOf(paper("scan", KINDS[index]!));
      const { pass, calls, started } = await openStep(() =>
        Promise.reject(thrown),
      );
      const given = `a pass in which extract throws ${describeThrown(thrown)}`;
      expectEqual(
        await pass({ ...input, ...earlier }),
        { ...input, problems: [messageOf(thrown)] },
        given,
      );
      expect(calls.length, `the number of extractions in ${given}`).toBe(1);
      expect(started, `the writes in ${given}`).toEqual([]);
    }
  });

  it("fails the run, without asking the model, when nobody is signed in", async () => {
    const document = paper("scan", "lease");
    const { workflow, pass, calls } = await openStep(() => document.entry);
    await pass(draftOf(document));
    for (const ownerId of [undefined, " "]) {
      const given = `a pass whose owner is ${show(ownerId)}, after a good one`;
      expectFailedRun(await start(workflow, ownerId, draftOf(document)), given);
      expect(calls.slice(1), `the extractions in ${given}`).toEqual([]);
    }
  });
});

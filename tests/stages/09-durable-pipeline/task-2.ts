import { describe, expect, it } from "vitest";
import type { Draft } from "../../../src/owners/import/shapes.ts";
import { createExtractStep } from "../../../src/owners/import/steps.ts";
import { extractionPrompt } from "../../../src/owners/prompts.ts";
import { findProblems } from "../../../src/owners/save.ts";
import {
  KINDS,
  madeUpEntry,
  mine,
  offBy,
  openTestRecords,
  show,
  submits,
  theirs,
} from "../support/owners.ts";
import { draftOf, openOffice, type Paper, paper } from "./office.ts";
import { alone, expectFailedRun, resultOf, start } from "./running.ts";

async function onePass(document: Paper, earlier: Partial<Draft> = {}) {
  const records = await openTestRecords({ documents: [document] });
  const office = openOffice(records, [document]);
  const step = createExtractStep(office.services);
  expect(step.id, "the step's id").toBe("extract-document");
  const input = { ...draftOf(document), ...earlier };
  const given = `${show(input)} when the model says ${show(document.replies)}`;
  const run = await start(alone(step), mine.ownerId, input);
  return { ...office, records, given, draft: resultOf<Draft>(run, given) };
}

const earlier = { entry: offBy(7), problems: ["Too low.", "Wrong unit."] };

describe("Task 2: Make one pass over a draft", () => {
  it.each(KINDS)(
    "adds the entry to a draft %s, and saves nothing",
    async (kind) => {
      const document = paper("scan", kind);
      const { draft, given, records } = await onePass(document);
      expect(draft, given).toEqual({
        ...draftOf(document),
        entry: document.entry,
      });
      expect(await records.listEntries(mine.id), "the entries").toEqual([]);
    },
  );

  it("lists the entry's problems for the signed-in owner, after one call", async () => {
    for (const entry of [offBy(900), madeUpEntry("invoice", theirs.id)]) {
      const document = paper("scan", entry.kind, [submits(entry)]);
      const { draft, given, records, asked } = await onePass(document);
      const problems = await findProblems(records, mine.ownerId, entry);
      expect(draft, given).toEqual({ ...draftOf(document), entry, problems });
      expect(asked, "the requests to the model").toEqual(["scan"]);
    }
  });

  it("shows the model the problems of the pass before", async () => {
    const document = paper("scan", "statement");
    const { prompts, given } = await onePass(document, earlier);
    expect(prompts(), `the prompts for ${given}`).toEqual([
      extractionPrompt(document.text!, earlier.problems),
    ]);
  });

  it("replaces the entry and the problems of the pass before", async () => {
    const document = paper("scan", "statement");
    const { draft, given } = await onePass(document, earlier);
    expect(draft, given).toEqual({
      ...draftOf(document),
      entry: document.entry,
    });
  });

  it("turns a failed extraction into one problem, and no entry", async () => {
    const document = paper("scan", "statement", [{ text: "Nice statement." }]);
    const { draft, given, services } = await onePass(document, earlier);
    const message = await services.extractors.statement
      .extract(document.text!)
      .catch((error) => error.message);
    expect(draft, given).toEqual({ ...draftOf(document), problems: [message] });
  });

  it("fails the run, without asking the model, when nobody is signed in", async () => {
    const document = paper("scan", "lease");
    const { services, asked } = openOffice(await openTestRecords(), [document]);
    const workflow = alone(createExtractStep(services));
    const run = await start(workflow, undefined, draftOf(document));
    expectFailedRun(run, "a pass with nobody signed in");
    expect(asked, "the requests to the model").toEqual([]);
  });
});

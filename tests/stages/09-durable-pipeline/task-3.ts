import { describe, expect, it } from "vitest";
import type { Entry } from "../../../src/owners/entries.ts";
import type { Draft } from "../../../src/owners/import/shapes.ts";
import { createStatementLoop } from "../../../src/owners/import/workflow.ts";
import { extractionPrompt } from "../../../src/owners/prompts.ts";
import { findProblems } from "../../../src/owners/save.ts";
import { createGate } from "#workshop/testing/interleave.ts";
import {
  mine,
  offBy,
  openTestRecords,
  submits,
  theirs,
} from "#workshop/testing/owners.ts";
import { draftOf, openOffice, paper, plainServices } from "./office.ts";
import { resultOf, start } from "./running.ts";

const right = offBy(0);

const input = draftOf(paper("scan", "statement"));

/** Each pass finds the next entry, or throws the next error. The last repeats. */
async function openLoop(...outcomes: (Entry | Error)[]) {
  const records = await openTestRecords();
  const { services, calls } = plainServices(records, (_, count) => {
    const outcome = outcomes[count] ?? outcomes.at(-1)!;
    return outcome instanceof Error ? Promise.reject(outcome) : outcome;
  });
  const workflow = createStatementLoop(services);
  const loop = async () =>
    resultOf<Draft>(await start(workflow, mine.ownerId, input), "the loop");
  const problemsOf = (entry: Entry) =>
    findProblems(records, mine.ownerId, entry);
  const prompts = () => calls.map(({ prompt }) => prompt);
  return { workflow, loop, calls, prompts, problemsOf };
}

describe("Task 3: Loop until the sums add up", () => {
  it('is a Mastra loop in a workflow "statement-loop"', async () => {
    const { workflow } = await openLoop();
    expect(workflow.id, "the workflow's id").toBe("statement-loop");
    const types = workflow.stepGraph.map(({ type }) => type);
    expect(types, "what the workflow is made of").toContain("loop");
  });

  it.each([1, 2, 3])(
    "stops at pass %i when that one is right",
    async (passes) => {
      const wrong = [offBy(5), offBy(6)].slice(0, passes - 1);
      const { loop, calls } = await openLoop(...wrong, right);
      expect(await loop(), "the draft").toEqual({ ...input, entry: right });
      expect(calls.length, "the number of passes").toBe(passes);
    },
  );

  it("gives up after three passes, and keeps the last one's draft", async () => {
    const last = offBy(7, theirs.id);
    const { loop, calls, problemsOf } = await openLoop(
      offBy(5),
      offBy(6),
      last,
      right,
    );
    const draft = await loop();
    expect(calls.length, "passes when the first three are wrong").toBe(3);
    expect(draft, "the draft").toEqual({
      ...input,
      entry: last,
      problems: await problemsOf(last),
    });
  });

  it("goes on after any problem, not only a wrong sum", async () => {
    for (const entry of [offBy(0, theirs.id), offBy(5, theirs.id)]) {
      const { loop, calls } = await openLoop(entry, entry, right);
      await loop();
      expect(
        calls.length,
        "passes when the first two name a stranger's unit",
      ).toBe(3);
    }
  });

  it("feeds each pass the problems of the one before", async () => {
    const { loop, prompts, problemsOf } = await openLoop(
      offBy(5),
      offBy(6),
      right,
    );
    await loop();
    expect(prompts(), "the prompts of three passes").toEqual([
      extractionPrompt(input.text, []),
      extractionPrompt(input.text, await problemsOf(offBy(5))),
      extractionPrompt(input.text, await problemsOf(offBy(6))),
    ]);
  });

  it("tries again after a pass in which the model only talked", async () => {
    const document = paper("scan", "statement", [
      { text: "Hmm." },
      submits(right),
    ]);
    const { services, finish } = openOffice(await openTestRecords(), [
      document,
    ]);
    const run = await finish(
      start(createStatementLoop(services), mine.ownerId, input),
    );
    expect(resultOf(run, "the loop"), "the draft").toEqual({
      ...input,
      entry: right,
    });
  });

  it("makes three passes, with feedback, even if none extracts anything", async () => {
    const errors = ["One.", "Two.", "Three."].map((text) => new Error(text));
    const { loop, prompts } = await openLoop(...errors, right);
    const draft = await loop();
    expect(prompts(), "the prompts when three passes throw").toEqual(
      [[], ["One."], ["Two."]].map((problems) =>
        extractionPrompt(input.text, problems),
      ),
    );
    expect(draft, "the draft").toEqual({ ...input, problems: ["Three."] });
  });

  it("gives every run three passes of its own, in turn or at once", async () => {
    const gate = createGate(2);
    const { services, calls } = plainServices(await openTestRecords(), () =>
      gate.pass().then(() => offBy(5)),
    );
    const workflow = createStatementLoop(services);
    const loop = async () =>
      resultOf(await start(workflow, mine.ownerId, input), "the loop");
    await Promise.all([loop(), loop()]);
    expect(calls.length, "passes in two runs at once that never add up").toBe(
      6,
    );
    await loop();
    expect(calls.length, "passes in all, after a third such run").toBe(9);
  });
});

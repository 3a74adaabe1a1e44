import { describe, expect, it } from "vitest";
import type { Draft } from "../../../src/owners/import/shapes.ts";
import { createStatementLoop } from "../../../src/owners/import/workflow.ts";
import { extractionPrompt } from "../../../src/owners/prompts.ts";
import { findProblems } from "../../../src/owners/save.ts";
import type { Reply } from "../../../src/stand-ins/openai/index.ts";
import { mine, offBy, openTestRecords, submits } from "../support/owners.ts";
import { draftOf, openOffice, paper } from "./office.ts";
import { resultOf, start } from "./running.ts";

const right = offBy(0);

async function openLoop(...replies: Reply[]) {
  const document = paper("scan", "statement", replies);
  const records = await openTestRecords();
  const { services, asked, prompts, finish } = openOffice(records, [document]);
  const workflow = createStatementLoop(services);
  const loop = async () =>
    resultOf<Draft>(
      await finish(start(workflow, mine.ownerId, draftOf(document))),
      "the loop",
    );
  const problemsOf = (cents: number) =>
    findProblems(records, mine.ownerId, offBy(cents));
  return { workflow, loop, asked, prompts, problemsOf, text: document.text! };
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
      const replies = [...wrong, right].map((entry) => submits(entry));
      const { loop, asked } = await openLoop(...replies);
      expect(await loop(), "the draft").toMatchObject({
        entry: right,
        problems: [],
      });
      expect(asked.length, "the number of passes").toBe(passes);
    },
  );

  it("gives up after three passes, and keeps the last one's problems", async () => {
    const replies = [5, 6, 7, 0].map((cents) => submits(offBy(cents)));
    const { loop, asked, problemsOf } = await openLoop(...replies);
    const { problems } = await loop();
    expect(asked.length, "passes when the first three are wrong").toBe(3);
    expect(problems, "the draft's problems").toEqual(await problemsOf(7));
  });

  it("feeds each pass the problems of the one before", async () => {
    const replies = [5, 6, 0].map((cents) => submits(offBy(cents)));
    const { loop, prompts, problemsOf, text } = await openLoop(...replies);
    await loop();
    expect(prompts(), "the prompts of three passes").toEqual([
      extractionPrompt(text, []),
      extractionPrompt(text, await problemsOf(5)),
      extractionPrompt(text, await problemsOf(6)),
    ]);
  });

  it("tries again after a pass in which the model only talked", async () => {
    const { loop } = await openLoop({ text: "Hmm." }, submits(right));
    expect(await loop(), "the draft").toMatchObject({
      entry: right,
      problems: [],
    });
  });

  it("gives every run three passes of its own", async () => {
    const { loop, asked } = await openLoop(submits(offBy(5)));
    await loop();
    await loop();
    expect(asked.length, "passes in two runs that never add up").toBe(6);
  });
});

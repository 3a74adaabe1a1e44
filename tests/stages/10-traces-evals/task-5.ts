import { describe, expect, it } from "vitest";
import { saveToDataset, scoreStoredTrace } from "../../../src/quality/evals.ts";
import { ask } from "../../../src/quality/recorded.ts";
import { expectRejection } from "../support/tickets.ts";
import { words } from "./exchanges.ts";
import { openOffice, QUESTION, savedScores, UNITS } from "./office.ts";

const { ownerId } = UNITS[3]!;

async function saveOneRun() {
  const { app, models } = await openOffice();
  const dataset = await app.datasets.create({ name: "questions" });
  const { traceId } = await ask(app, ownerId, QUESTION);
  await saveToDataset(app, dataset, traceId);
  async function items() {
    const listed = await dataset.listItems();
    return Array.isArray(listed) ? listed : listed.items;
  }
  return { app, models, dataset, traceId, items };
}

describe("Task 5: Use a run again", () => {
  it("saves a run's question, owner and source as a dataset item", async () => {
    const { traceId, items } = await saveOneRun();
    const [item] = await items();
    expect(item, `the item for a question from ${ownerId}`).toMatchObject({
      input: QUESTION,
      requestContext: { ownerId },
      source: { type: "trace", referenceId: traceId },
    });
    expect(
      item?.groundTruth ?? null,
      "the item's groundTruth, which nobody has checked",
    ).toBeNull();
  });

  it("keeps one item for each trace, however often it is saved", async () => {
    const { app, dataset, traceId, items } = await saveOneRun();
    await saveToDataset(app, dataset, traceId);
    expect(
      (await items()).length,
      "the items after saving one trace twice",
    ).toBe(1);

    const other = await ask(app, "tobias", QUESTION);
    await saveToDataset(app, dataset, other.traceId);
    expect(
      (await items()).length,
      "the items after another owner asks the same question",
    ).toBe(2);
  });

  it("scores a stored trace without running the assistant again", async () => {
    const { app, models, judge, storage } = await openOffice(() => ({
      text: `Das ist ${words(158)}`,
    }));
    const { traceId } = await ask(app, ownerId, QUESTION);
    const expected = { language: 0, conciseness: 0.25, relevance: 0.5 };
    expect(
      await scoreStoredTrace(app, traceId),
      "the scores for 160 German words that partly answer an English question",
    ).toEqual(expected);
    expect(
      models.requests.length,
      "the assistant's model calls, the first run included",
    ).toBe(1);
    expect(
      judge.requests.map(({ text }) => text),
      "what the judge read, when sampleRate is 0",
    ).toEqual([expect.stringContaining(QUESTION)]);
    expect(
      await savedScores(storage, traceId),
      "the scores in storage",
    ).toEqual(expected);
  });

  it("gives null where a scorer had nothing to score", async () => {
    const { app } = await openOffice(() => ({ text: "900" }));
    const { traceId } = await ask(app, ownerId, QUESTION);
    expect(
      await scoreStoredTrace(app, traceId),
      'the scores for the reply "900"',
    ).toEqual({ language: null, conciseness: 1, relevance: 0.5 });
  });

  it("rejects a trace id that is not in storage", async () => {
    const { app, dataset, items } = await saveOneRun();
    const unknown = "f".repeat(32);
    await expectRejection("Saving an unknown trace", () =>
      saveToDataset(app, dataset, unknown),
    );
    await expectRejection("Scoring an unknown trace", () =>
      scoreStoredTrace(app, unknown),
    );
    expect((await items()).length, "the items afterwards").toBe(1);
  });
});

import { describe, expect, it } from "vitest";
import { signIn } from "../../../src/owners/session.ts";
import { saveToDataset, scoreStoredTrace } from "../../../src/quality/evals.ts";
import { ask, loadSpans } from "../../../src/quality/recorded.ts";
import { rootOf } from "../../../src/quality/spans.ts";
import { awkwardText } from "#workshop/testing/awkward.ts";
import { giveWay } from "#workshop/testing/interleave.ts";
import { expectRejection } from "#workshop/testing/tickets.ts";
import { words } from "./exchanges.ts";
import { openOffice, QUESTION, savedScores, UNITS } from "./office.ts";

const ownerId = `Ms ${UNITS[3]!.ownerId}`;

type App = Awaited<ReturnType<typeof openOffice>>["app"];
type Prompt = string | { role: "user"; content: string }[];

/** Leaves a trace that no scorer has marked, and gives its id. */
async function record(app: App, prompt: Prompt = QUESTION, owner = ownerId) {
  const options = { requestContext: signIn(owner), scorers: {} };
  const { traceId } = await app.getAgent("assistant").generate(prompt, options);
  return traceId!;
}

/** A dataset whose writes take a moment. */
async function openDataset(app: App) {
  const dataset = await app.datasets.create({ name: "questions" });
  for (const name of ["addItem", "addItems"] as const) {
    const write = dataset[name].bind(dataset);
    const slow = (input: never) => giveWay(2).then<unknown>(() => write(input));
    Object.assign(dataset, { [name]: slow });
  }
  async function items() {
    const listed = await dataset.listItems();
    return Array.isArray(listed) ? listed : listed.items;
  }
  const save = (traceId: string) => saveToDataset(app, dataset, traceId);
  return { save, items };
}

describe("Task 5: Use a run again", () => {
  it("saves a run's question, owner and source as a dataset item", async () => {
    const { app, models } = await openOffice();
    models.script({ toolCalls: [{ name: "listUnits", arguments: {} }] });
    const { save, items } = await openDataset(app);
    const input = awkwardText(3000);
    const traceId = await record(app, input);
    await save(traceId);
    const [item] = await items();
    expect(item, `the item for a long question from ${ownerId}`).toMatchObject({
      input,
      source: { type: "trace", referenceId: traceId },
    });
    expect(item?.requestContext, "the item's requestContext").toEqual({
      ownerId,
    });
    expect(
      item?.groundTruth ?? null,
      "the item's groundTruth, which nobody has checked",
    ).toBeNull();
  });

  it("keeps one item for each trace, in each dataset, however often it is saved", async () => {
    const { app } = await openOffice();
    const { save, items } = await openDataset(app);
    const traceId = await record(app);
    await save(traceId);
    await save(traceId);
    expect(
      (await items()).length,
      "the items after saving one trace twice",
    ).toBe(1);

    await save(await record(app));
    await save(traceId);
    expect(
      (await items()).length,
      "the items after the owner asks the same again, and the first trace is saved once more",
    ).toBe(2);

    const other = await openDataset(app);
    await other.save(traceId);
    expect((await other.items()).length, "the items of a second dataset").toBe(
      1,
    );
  });

  it("keeps an input that is a list of messages as it is", async () => {
    const { app } = await openOffice();
    const { save, items } = await openDataset(app);
    const messages = ["Hello.", QUESTION].map((content) => ({
      role: "user" as const,
      content,
    }));
    const traceId = await record(app, messages, "tobias");
    await save(traceId);
    const { input } = rootOf(await loadSpans(app, traceId));
    expect(
      await items(),
      "the item for two messages from tobias",
    ).toMatchObject([{ input, requestContext: { ownerId: "tobias" } }]);
  });

  it("scores a stored trace without running the assistant again", async () => {
    const { app, models, judge, storage } = await openOffice(() => ({
      text: `Das ist ${words(118)}`,
    }));
    const traceId = await record(app);
    expect(
      await scoreStoredTrace(app, traceId),
      "the scores for 120 German words that partly answer an English question",
    ).toEqual({
      language: 0,
      conciseness: expect.closeTo(1 / 3, 12),
      relevance: 0.5,
    });
    expect(
      await savedScores(storage, traceId),
      "the scores in storage",
    ).toEqual([
      expect.stringContaining("conciseness 0.333"),
      "language 0",
      "relevance 0.5",
    ]);
    expect(
      models.requests.length,
      "the assistant's model calls, the first run included",
    ).toBe(1);
    expect(
      judge.requests.map(({ text }) => text),
      "what the judge read, when sampleRate is 0",
    ).toEqual([expect.stringContaining(QUESTION)]);
  });

  it("gives null where there was nothing to score, and scores afresh each time", async () => {
    const { app, judge } = await openOffice(() => ({ text: "900" }), {
      sampleRate: 1,
    });
    const traceId = await record(app);
    expect(
      await scoreStoredTrace(app, traceId),
      'the scores for the reply "900"',
    ).toEqual({ language: null, conciseness: 1, relevance: 0.5 });

    judge.script({
      json: { reason: "On reflection, no.", verdict: "off-topic" },
    });
    expect(
      await scoreStoredTrace(app, traceId),
      "the scores for the same trace, when the judge now finds it off-topic",
    ).toEqual({ language: null, conciseness: 1, relevance: 0 });
    expect(judge.requests.length, "calls to the judge for scoring twice").toBe(
      2,
    );
  });

  it("rejects a trace id that is not in storage", async () => {
    const { app } = await openOffice();
    const { save, items } = await openDataset(app);
    await save((await ask(app, ownerId, QUESTION)).traceId);
    const unknown = "f".repeat(32);
    await expectRejection("Saving an unknown trace", () => save(unknown));
    await expectRejection("Scoring an unknown trace", () =>
      scoreStoredTrace(app, unknown),
    );
    expect((await items()).length, "the items afterwards").toBe(1);
  });
});

import { describe, expect, it } from "vitest";
import { DEFAULT_MODELS } from "../../../src/default-models.ts";
import { compareBackends } from "../../../src/quality/evals.ts";
import type { Backends } from "../../../src/quality/options.ts";
import { ApiError } from "#workshop/stand-ins/openai/errors.ts";
import {
  lastUserText,
  type Responder,
} from "#workshop/stand-ins/openai/index.ts";
import { words } from "./exchanges.ts";
import { openOffice, QUESTION, REPLY, UNITS } from "./office.ts";

const GERMAN = "Wie ist die Miete?";
const { id: unitId, ownerId } = UNITS[7]!;

async function openDataset(questions: string[], respond?: Responder) {
  const office = await openOffice(respond);
  const dataset = await office.app.datasets.create({ name: "questions" });
  const add = (...inputs: string[]) =>
    dataset.addItems({
      items: inputs.map((input) => ({ input, requestContext: { ownerId } })),
    });
  await add(...questions);
  return { ...office, dataset, add };
}

const refuse = () => {
  throw new ApiError("This request fails on purpose.");
};

describe("Task 6: Compare two backends", () => {
  it("gives each backend's mean scores over the same questions", async () => {
    const { dataset, backends } = await openDataset(
      [QUESTION, GERMAN],
      (request) => {
        const german = lastUserText(request) === GERMAN;
        if (request.model === DEFAULT_MODELS.strong)
          return { text: german ? "Die Miete ist 900." : REPLY };
        return { text: `It is ${words(german ? 158 : 78)}` };
      },
    );
    expect(
      await compareBackends(dataset, {
        small: backends.small,
        "Large 2": backends.large,
      }),
      "the results when small answers in English only, in 80 and 160 words",
    ).toEqual([
      {
        backend: "small",
        items: 2,
        failed: 0,
        means: { language: 0.5, conciseness: 0.375, relevance: 0.5 },
      },
      {
        backend: "Large 2",
        items: 2,
        failed: 0,
        means: { language: 1, conciseness: 1, relevance: 0.5 },
      },
    ]);
    const { experiments } = await dataset.listExperiments();
    expect(
      experiments.map(({ name }) => name).sort(),
      "the names of the stored experiments",
    ).toEqual(["Large 2", "small"]);
  });

  it("counts failed items, and leaves them and unscored ones out of a mean", async () => {
    const { dataset, backends, judge, models } = await openDataset(
      [QUESTION, GERMAN, "rent?", "Wie viel?"],
      (request) => {
        const question = lastUserText(request);
        if (question === "Wie viel?") return refuse();
        return { text: question === GERMAN ? `It is ${words(118)}` : REPLY };
      },
    );
    const verdictOn: Responder = ({ text }) => ({
      json: {
        reason: "Hmm.",
        verdict: text.includes(GERMAN) ? "off-topic" : "partly",
      },
    });
    judge.script(verdictOn, verdictOn, verdictOn, verdictOn);
    expect(
      await compareBackends(dataset, { small: backends.small }),
      "the result for a good item, a long one in the wrong language, one of unclear language and one that fails",
    ).toEqual([
      {
        backend: "small",
        items: 4,
        failed: 1,
        means: {
          language: 0.5,
          conciseness: expect.closeTo(7 / 9, 12),
          relevance: expect.closeTo(1 / 3, 12),
        },
      },
    ]);
    expect(models.requests.length, "requests for those four items").toBe(4);
  });

  it("reports on a backend that always fails, and goes on to the next", async () => {
    const { dataset, backends, models } = await openDataset(
      [GERMAN],
      (request) =>
        request.model === DEFAULT_MODELS.strong ? refuse() : { text: REPLY },
    );
    const { large, small } = backends;
    const broken = {
      items: 1,
      failed: 1,
      means: { language: null, conciseness: null, relevance: null },
    };
    expect(
      await compareBackends(dataset, { large, small, again: large }),
      "the results when the first and the third backend fail, and the second answers in the wrong language",
    ).toEqual([
      { backend: "large", ...broken },
      {
        backend: "small",
        items: 1,
        failed: 0,
        means: { language: 0, conciseness: 1, relevance: 0.5 },
      },
      { backend: "again", ...broken },
    ]);
    expect(
      models.requests.length,
      "requests for one item on three backends",
    ).toBe(3);
  });

  it("runs an item as its owner, and gives null for a mean of nothing", async () => {
    const { dataset, backends, models, judge } = await openDataset([QUESTION]);
    models.script(
      { toolCalls: [{ name: "listUnits", arguments: {} }] },
      { text: "900" },
    );
    const unusable = { json: { reason: "Superb.", verdict: "excellent" } };
    judge.script(unusable, unusable, unusable);
    const [result] = await compareBackends(dataset, { large: backends.large });
    expect(
      models.requests[1]?.text,
      `what the model saw of the units of ${ownerId}`,
    ).toContain(unitId);
    expect(
      result,
      'the result when the only reply is "900", and the judge gives no verdict',
    ).toMatchObject({
      failed: 0,
      means: { language: null, conciseness: 1, relevance: null },
    });
  });

  it("keeps to the version that the dataset had at the start of each comparison", async () => {
    const { dataset, backends, models, add } = await openDataset(
      [QUESTION],
      refuse,
    );
    models.script(async () => {
      await add("What is new?");
      return refuse();
    });
    const itemsOf = async (chosen: Backends) =>
      (await compareBackends(dataset, chosen)).map(({ items }) => items);
    expect(
      await itemsOf(backends),
      "the items for each backend, when one is added during the first experiment",
    ).toEqual([1, 1]);
    expect(
      await itemsOf({ large: backends.large }),
      "the items in the next comparison",
    ).toEqual([2]);
  });
});

import { describe, expect, it } from "vitest";
import { DEFAULT_MODELS } from "../../../src/default-models.ts";
import { compareBackends } from "../../../src/quality/evals.ts";
import { ApiError } from "../../../src/stand-ins/openai/errors.ts";
import {
  lastUserText,
  type Responder,
} from "../../../src/stand-ins/openai/index.ts";
import { words } from "./exchanges.ts";
import { openOffice, QUESTION, REPLY, UNITS } from "./office.ts";

const GERMAN = "Wie ist die Miete?";
const { id: unitId, ownerId } = UNITS[7]!;

async function openDataset(questions: string[], respond?: Responder) {
  const office = await openOffice(respond);
  const dataset = await office.app.datasets.create({ name: "questions" });
  const add = (input: string) =>
    dataset.addItem({ input, requestContext: { ownerId } });
  for (const question of questions) await add(question);
  return { ...office, dataset, add };
}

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
      await compareBackends(dataset, backends),
      "the results when small answers in English only, in 80 and 160 words",
    ).toEqual([
      {
        backend: "large",
        items: 2,
        failed: 0,
        means: { language: 1, conciseness: 1, relevance: 0.5 },
      },
      {
        backend: "small",
        items: 2,
        failed: 0,
        means: { language: 0.5, conciseness: 0.375, relevance: 0.5 },
      },
    ]);
    const { experiments } = await dataset.listExperiments();
    expect(
      experiments.map(({ name }) => name).sort(),
      "the names of the stored experiments",
    ).toEqual(["large", "small"]);
  });

  it("counts failed items, and leaves them and unscored ones out of a mean", async () => {
    const { dataset, backends } = await openDataset(
      [QUESTION, GERMAN, "rent?"],
      (request) => {
        if (lastUserText(request) === GERMAN)
          throw new ApiError("This request fails on purpose.");
        return { text: REPLY };
      },
    );
    expect(
      await compareBackends(dataset, { small: backends.small }),
      "the result for one good item, one that fails and one of unclear language",
    ).toEqual([
      {
        backend: "small",
        items: 3,
        failed: 1,
        means: { language: 1, conciseness: 1, relevance: 0.5 },
      },
    ]);
  });

  it("runs an item as its owner, and gives null for a mean of nothing", async () => {
    const { dataset, backends, models } = await openDataset([QUESTION]);
    models.script(
      { toolCalls: [{ name: "listUnits", arguments: {} }] },
      { text: "900" },
    );
    const [result] = await compareBackends(dataset, { large: backends.large });
    expect(
      models.requests[1]?.text,
      `what the model saw of the units of ${ownerId}`,
    ).toContain(unitId);
    expect(
      result?.means.language,
      'the mean for language when the only reply is "900"',
    ).toBeNull();
  });

  it("keeps to one version of the dataset, even if it grows meanwhile", async () => {
    const { dataset, backends, models, add } = await openDataset([QUESTION]);
    models.script(async () => {
      await add("What is new?");
      return { text: REPLY };
    });
    const results = await compareBackends(dataset, backends);
    expect(
      results.map(({ items }) => items),
      "the items for each backend, when one is added during the first experiment",
    ).toEqual([1, 1]);
  });
});

import { Agent } from "@mastra/core/agent";
import { createScorer, notScorable } from "@mastra/core/evals";
import { OpenAISDKAgent } from "@mastra/openai";
import { tool } from "@openai/agents";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { type Engine, ENGINES } from "../../../src/oncall/engines.ts";
import { evaluate } from "../../../src/oncall/evaluate.ts";
import { lastUserText } from "#workshop/stand-ins/openai/index.ts";
import { random } from "#workshop/testing/random.ts";
import { modelThat, reads } from "./models.ts";

/** An agent that answers with the question in capitals, unless that tells it to go wrong. */
function shouter(engine: Engine) {
  const { models, model, requests } = modelThat((request) => {
    const question = lastUserText(request);
    if (question === "fail") return { failure: "server" };
    if (question === "loop") return reads("checkout");
    return { text: question === "hush" ? "" : question.toUpperCase() };
  });
  const card = { id: "shouter", name: "Shouter", description: "Shouts." };
  const readLogs = tool({
    name: "readLogs",
    description: "Reads a log.",
    parameters: z.object({ service: z.string() }),
    execute: () => "A line.",
  });
  const sdkOptions = { ...card, model: models.openai(), tools: [readLogs] };
  const agent =
    engine === "mastra"
      ? new Agent({ ...card, instructions: "Shout.", model })
      : new OpenAISDKAgent({ ...card, sdkOptions });
  return { agent, requests };
}

type Run = { input?: string; output: string; groundTruth?: string };

const scorer = (id: string, score: (run: Run) => number) =>
  createScorer<string, string>({
    id,
    name: `The ${id} scorer`,
    description: id,
  }).generateScore(({ run }) => score(run));

const casesOf = (...inputs: string[]) =>
  inputs.map((input) => ({ input, groundTruth: "1" }));

const lenient = () => [scorer("lenient", () => 1)];

describe("Task 5: Score both engines", () => {
  it.each(ENGINES)("gives each scorer's mean on %s", async (engine) => {
    const { word, int } = random(`means on ${engine}`);
    const marks = [0, int(1, 9) / 17, 1];
    const cases = marks.map((mark) => ({
      input: ` ${word()}\n`,
      groundTruth: String(mark),
    }));
    const { agent, requests } = shouter(engine);
    cases[1]!.input += `${word()}, café `.repeat(300);
    // The same question twice is still two cases.
    cases[2]!.input = cases[0]!.input;

    const result = await evaluate(agent, cases, [
      scorer("marks", ({ groundTruth }) => Number(groundTruth)),
      scorer("shouts", (run) =>
        Number(run.output === run.input?.toUpperCase()),
      ),
    ]);

    expect(result).toEqual({
      scores: { marks: expect.closeTo((marks[1]! + 1) / 3, 12), shouts: 1 },
      errors: [],
    });
    expect(
      requests.map(({ messages }) => messages.map(({ text }) => text)).sort(),
      "what the model was asked",
    ).toEqual(cases.map(({ input }) => [input]).sort());
  });

  it.each(ENGINES)("counts a case that throws as 0, on %s", async (engine) => {
    const { agent, requests } = shouter(engine);
    const cases = casesOf("fail", "hello", "fail", "fail");

    const some = await evaluate(agent, cases, lenient());
    expect(some.scores, "with one answer in four").toEqual({ lenient: 0.25 });
    expect(some.errors, "errors").toEqual(Array(3).fill(expect.any(Error)));
    expect(requests.length, "model calls").toBe(4);

    const none = await evaluate(agent, casesOf("fail"), lenient());
    expect(none.scores, "with no answer").toEqual({ lenient: 0 });
    expect(none.errors.length, "errors, the second time").toBe(1);
  });

  it("marks each answer against its own case, after one that throws", async () => {
    const cases = ["fail", "one", "fail", "two"].map((input) => ({
      input,
      groundTruth: input.toUpperCase(),
    }));
    const { scores } = await evaluate(shouter("openai").agent, cases, [
      scorer("truth", (run) => Number(run.output === run.groundTruth)),
      scorer("input", (run) => Number(run.output === run.input?.toUpperCase())),
      scorer("never", () => 0),
    ]);
    expect(scores).toEqual({ truth: 0.5, input: 0.5, never: 0 });
  });

  it("keeps what was thrown as it is, whatever it is", async () => {
    const { agent } = shouter("mastra");
    const cases = casesOf(...Array<string>(25).fill("hello"));

    for (const thrown of [
      { status: 429 },
      new TypeError("No."),
      "",
      undefined,
    ]) {
      agent.generate = () => Promise.reject(thrown);
      const { errors } = await evaluate(agent, cases, lenient());
      expect(errors.length, "one error for each case").toBe(cases.length);
      expect(errors.at(-1), "what was thrown").toBe(thrown);
    }
  });

  it("scores an empty answer like any other, even one that ran out of steps", async () => {
    expect(
      await evaluate(shouter("mastra").agent, casesOf("hush", "loop"), [
        scorer("empty", ({ output }) => Number(output === "")),
      ]),
    ).toEqual({ scores: { empty: 1 }, errors: [] });
  });

  it("counts a missing score as 0", async () => {
    const picky = createScorer({ id: "picky", description: "Picky" });
    const { scores } = await evaluate(
      shouter("openai").agent,
      casesOf("yes", "no"),
      [
        picky.generateScore(({ run }) =>
          run.input === "yes" ? 1 : notScorable("No."),
        ),
      ],
    );
    expect(scores).toEqual({ picky: 0.5 });
  });

  it("allows a case as many steps as a delegation", async () => {
    const { agent, requests } = shouter("openai");
    const { scores, errors } = await evaluate(
      agent,
      casesOf("loop"),
      lenient(),
    );
    expect(requests.length, "calls by a model that never finishes").toBe(3);
    expect(errors.length, "errors, as the SDK throws when out of steps").toBe(
      1,
    );
    expect(scores).toEqual({ lenient: 0 });
  });

  it("rejects when there are no cases, or a scorer throws", async () => {
    const { agent } = shouter("openai");
    const broken = scorer("broken", ({ input }) => {
      if (input === "fine") return 1;
      throw new Error("This scorer has a bug.");
    });
    await evaluate(agent, casesOf("hello"), lenient());

    await expect(evaluate(agent, [], lenient())).rejects.toThrow(/\S/);
    await expect(evaluate(agent, casesOf("hello"), [broken])).rejects.toThrow();
    await expect(
      evaluate(agent, casesOf("fine", "fail", "hello"), [...lenient(), broken]),
      "a later scorer that throws on a later case",
    ).rejects.toThrow();
  });
});

import { describe, expect, it } from "vitest";
import { createRelevanceScorer } from "../../../src/quality/scorers.ts";
import {
  createOpenAIStandIn,
  lastUserText,
} from "#workshop/stand-ins/openai/index.ts";
import { expectRejection, show } from "#workshop/testing/tickets.ts";
import { expectDeclared, mark, words } from "./exchanges.ts";

const [question, reply] = [words(5), words(7)];
const reason = `  ${words(2)}.\n\n${words(3).toUpperCase()} `;

/** One scorer, whose judge always gives this judgement. */
function judgeSays(json: object) {
  const { model, requests } = createOpenAIStandIn({
    respond: () => ({ json }),
  });
  const scorer = createRelevanceScorer(model());
  return { scorer, requests, score: () => mark(scorer, question, reply) };
}

describe("Task 2: A scorer that asks a judge", () => {
  it("has its id, a description and the type agent", () => {
    expectDeclared(
      createRelevanceScorer(createOpenAIStandIn().model()),
      "relevance",
    );
  });

  it.each([
    ["answers", 1],
    ["partly", 0.5],
    ["off-topic", 0],
  ])(
    "turns the verdict %s into %d, and keeps its reason",
    async (verdict, expected) => {
      const { score, requests } = judgeSays({ reason, verdict });
      const result = await score();
      expect(result.score, `the score for the verdict ${verdict}`).toBe(
        expected,
      );
      expect(result.reason, "the scorer's reason").toBe(reason);
      expect(requests.length, "the number of calls to the judge").toBe(1);
    },
  );

  it("keeps all of a long reason", async () => {
    const long = words(150, "-");
    const result = await judgeSays({ reason: long, verdict: "partly" }).score();
    expect(result.reason, "the scorer's reason").toBe(long);
  });

  it("sends the whole question and reply in the prompt, apart from the instructions", async () => {
    const { scorer, requests, score } = judgeSays({
      reason,
      verdict: "answers",
    });
    const long = {
      question: `Why ${words(2000)}?`,
      reply: `So ${words(2001)}!`,
    };
    await mark(scorer, long.question, long.reply);
    const prompt = lastUserText(requests[0]!);
    for (const [name, text] of Object.entries(long)) {
      expect(
        prompt.includes(text),
        `whether the judge's prompt has all of a 2,000-word ${name}`,
      ).toBe(true);
    }

    await score();
    const [first, second] = requests.map(({ instructions }) => instructions);
    expect(scorer.judge?.instructions, "the judge's instructions").toMatch(
      /\S/,
    );
    expect(second, "the judge's instructions for another run").toBe(first);
    expect(
      requests[1]!.text.includes(long.reply),
      "whether the second prompt has the first reply",
    ).toBe(false);
  });

  it("asks the judge about every run, even a repeated or an empty one", async () => {
    const { scorer, requests } = judgeSays({ reason: "", verdict: "partly" });
    for (const [index, text] of [reply, reply, ""].entries()) {
      const given = `run ${index + 1}, whose reply is ${show(text)}`;
      const result = await mark(scorer, question, text);
      expect(requests.length, `calls to the judge after ${given}`).toBe(
        index + 1,
      );
      expect(
        [result.score, result.reason ?? ""],
        `the score and reason for ${given}`,
      ).toEqual([0.5, ""]);
    }
  });

  it("fails, and invents no score, when the verdict is none of the three", async () => {
    await judgeSays({ reason, verdict: "answers" }).score();
    for (const json of [
      { reason: "Good.", verdict: "excellent" },
      { reason: "Good.", verdict: "Answers" },
      { reason: "Good." },
    ]) {
      await expectRejection(
        `Scoring with the judgement ${show(json)}`,
        async () => (await judgeSays(json).score()).score,
      );
    }
  });
});

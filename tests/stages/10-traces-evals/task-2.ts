import { describe, expect, it } from "vitest";
import { createRelevanceScorer } from "../../../src/quality/scorers.ts";
import {
  createOpenAIStandIn,
  lastUserText,
} from "../../../src/stand-ins/openai/index.ts";
import { expectRejection } from "../support/tickets.ts";
import { expectDeclared, mark, words } from "./exchanges.ts";

const [question, reply, reason] = [words(5), words(7), words(4)];

async function judgeSays(verdict: string) {
  const judge = createOpenAIStandIn({
    respond: () => ({ json: { reason, verdict } }),
  });
  const result = await mark(
    createRelevanceScorer(judge.model()),
    question,
    reply,
  );
  return { result, requests: judge.requests };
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
  ])("turns the verdict %s into %d", async (verdict, score) => {
    const { result } = await judgeSays(verdict);
    expect(result.score, `the score for the verdict ${verdict}`).toBe(score);
  });

  it("asks the judge once, and keeps its reason", async () => {
    const { result, requests } = await judgeSays("partly");
    expect(requests.length, "the number of calls to the judge").toBe(1);
    expect(result.reason, "the scorer's reason").toBe(reason);
  });

  it("sends the question and the reply in the prompt, apart from the instructions", async () => {
    const [request] = (await judgeSays("answers")).requests;
    const prompt = request && lastUserText(request);
    expect(prompt, "the judge's prompt").toContain(question);
    expect(prompt, "the judge's prompt").toContain(reply);
    expect(request?.instructions, "the judge's instructions").toMatch(/\S/);
    expect(request?.instructions, "the judge's instructions").not.toContain(
      reply,
    );
  });

  it("fails, and invents no score, when the verdict is none of the three", async () => {
    await judgeSays("answers");
    await expectRejection(
      'Scoring with the verdict "excellent"',
      async () => (await judgeSays("excellent")).result.score,
    );
  });
});

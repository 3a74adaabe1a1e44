import { MastraError } from "@mastra/core/error";
import { describe, expect, it } from "vitest";
import { askOnce } from "../../../src/memes/ask.ts";
import type { Reply } from "../../../src/stand-ins/openai/index.ts";
import { rejection } from "../support/memes.ts";
import { random } from "../support/random.ts";
import { agentSaying, badgeSchema } from "./badge.ts";

async function expectAttempt(reply: Reply, expected: object) {
  const { agent, requests } = agentSaying(reply, reply);
  const attempt = await askOnce(agent, "Wi-Fi", badgeSchema);
  expect(
    attempt,
    `askOnce, when the model sends ${JSON.stringify(reply)}`,
  ).toEqual(expected);
  expect(requests.length, "calls to the model").toBe(1);
}

const someText = expect.stringMatching(/\S/);

describe("Task 2: Ask once", () => {
  it("sends the prompt, and the schema as structured output", async () => {
    const prompt = random("prompt").word();
    const { agent, requests } = agentSaying({ json: { label: "OK" } });
    await askOnce(agent, prompt, badgeSchema);
    expect(requests[0]?.text, "the request").toContain(prompt);
    expect(
      requests[0]?.schema?.required,
      "the fields in the request's schema",
    ).toEqual(["label"]);
  });

  it("calls a reply that fits the schema valid", async () => {
    const value = { label: random("label").word().slice(0, 4) };
    await expectAttempt({ json: value }, { status: "valid", value });
  });

  it("calls five characters invalid, and keeps the reply and the issues", async () => {
    await expectAttempt(
      { json: { label: "WI-FI" } },
      {
        status: "invalid",
        reply: '{"label":"WI-FI"}',
        issues: expect.stringContaining("label"),
      },
    );
  });

  it("calls prose invalid, and keeps it", async () => {
    const text = `Sure! How about ${random("prose").word()}?`;
    await expectAttempt(
      { text },
      { status: "invalid", reply: text, issues: someText },
    );
  });

  it("calls an empty reply invalid, although Mastra throws nothing", async () => {
    await expectAttempt(
      { text: "" },
      { status: "invalid", reply: "", issues: someText },
    );
  });

  it("calls a refusal refused, and keeps its words", async () => {
    const refusal = `I cannot help with ${random("refusal").word()}.`;
    await expectAttempt(
      { refusal },
      { status: "refused", reply: refusal, issues: someText },
    );
  });

  it.each([
    { failure: "rate-limit", words: /model service.*429/ },
    { failure: "quota", words: /model service.*quota/ },
    { failure: "server", words: /model service.*500/ },
    { failure: "html", words: /model service.*502/ },
    { failure: "network", words: /model service.*reached/ },
  ] as const)(
    "throws explainServiceFailure's error for the failure $failure",
    async ({ failure, words }) => {
      const { agent } = agentSaying({ failure });
      const error = await rejection(
        askOnce(agent, "Wi-Fi", badgeSchema),
        "askOnce",
      );
      expect(error.message, `the error for ${failure}`).toMatch(words);
    },
  );

  it("does not blame the reply for any other MastraError", async () => {
    const { agent } = agentSaying();
    agent.generate = () =>
      Promise.reject(
        new MastraError({
          id: "AGENT_BROKEN",
          domain: "AGENT",
          category: "USER",
          text: "No model is set.",
        }),
      );
    const error = await rejection(
      askOnce(agent, "Wi-Fi", badgeSchema),
      "askOnce",
    );
    expect(error.message, "the error for AGENT_BROKEN").toContain(
      "No model is set.",
    );
  });
});

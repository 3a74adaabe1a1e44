import { describe, expect, it } from "vitest";
import { askOnce } from "../../../src/memes/ask.ts";
import { explainServiceFailure } from "../../../src/memes/failures.ts";
import type { Reply } from "#workshop/stand-ins/openai/index.ts";
import { expectWords } from "#workshop/testing/causes.ts";
import { expectTold, rejection } from "#workshop/testing/memes.ts";
import { random } from "#workshop/testing/random.ts";
import { expectEqual, longText, UNTIDY } from "#workshop/testing/untidy.ts";
import {
  agentGiving,
  agentSaying,
  badgeSchema,
  INVALID,
  mastraError,
  REFUSED,
} from "./badge.ts";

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
    const prompt = longText(20_000, `${random("prompt").word()} ${UNTIDY}`);
    const { agent, requests } = agentSaying({ json: { label: "OK" } });
    await askOnce(agent, prompt, badgeSchema);
    expectTold(requests[0]?.text, [prompt], "The request");
    expect(
      requests[0]?.schema?.required,
      "the fields in the request's schema",
    ).toEqual(["label"]);
  });

  it("calls a reply that fits the schema valid", async () => {
    const value = { label: random("label").word().slice(0, 4) };
    const json = { ...value, unasked: true };
    await expectAttempt({ json }, { status: "valid", value });
    const blank = { label: "" };
    await expectAttempt({ json: blank }, { status: "valid", value: blank });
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
    { id: INVALID, status: "invalid" },
    { id: REFUSED, status: "refused" },
  ] as const)(
    "keeps the whole reply and message of an error that means $status",
    async ({ id, status }) => {
      const long = ` ${longText(20_000, UNTIDY)}\n`;
      for (const reply of [
        long,
        '{ "label": "WI',
        "I'm sorry, I cannot.",
        "",
      ]) {
        const issues = ` Issues:\n${long}`;
        const { agent, prompts } = agentGiving(mastraError(id, issues, reply));
        expectEqual(
          await askOnce(agent, "Wi-Fi", badgeSchema),
          { status, reply, issues },
          `askOnce after ${id}`,
        );
        expect(prompts.length, "calls to generate").toBe(1);
      }
    },
  );

  it.each([
    { failure: "rate-limit", words: /model service.*429/ },
    { failure: "quota", words: /model service.*quota/ },
    { failure: "server", words: /model service.*500/ },
    { failure: "html", words: /model service.*502/ },
    { failure: "network", words: /model service.*reached/ },
  ] as const)(
    "throws explainServiceFailure's error for the failure $failure",
    async ({ failure, words }) => {
      const { agent, requests } = agentSaying({ failure }, { failure });
      const error = await rejection(
        askOnce(agent, "Wi-Fi", badgeSchema),
        "askOnce",
      );
      expectWords(error, words, `the failure "${failure}"`);
      expect(requests.length, "calls to the model").toBe(1);
    },
  );

  it("does not blame the reply for any other error", async () => {
    for (const thrown of [
      mastraError("AGENT_BROKEN", "No model is set."),
      mastraError("STRUCTURED_OUTPUT_OPTIONS_REQUIRED", "No options.", "{}"),
      mastraError("TOOL_SCHEMA_VALIDATION_FAILED", "Validation failed.", "{}"),
      new SyntaxError("The JSON was truncated, and failed validation."),
    ]) {
      const { agent, prompts } = agentGiving(thrown);
      const given = `generate throwing "${thrown.message}"`;
      const error = await rejection(
        askOnce(agent, "Wi-Fi", badgeSchema),
        `askOnce, with ${given},`,
      );
      expectWords(error, explainServiceFailure(thrown).message, given);
      expect(prompts.length, "calls to generate").toBe(1);
    }
  });
});

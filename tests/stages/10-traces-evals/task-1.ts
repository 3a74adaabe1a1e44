import { describe, expect, it } from "vitest";
import {
  createConcisenessScorer,
  createLanguageScorer,
} from "../../../src/quality/scorers.ts";
import { random } from "../support/random.ts";
import { show } from "../support/tickets.ts";
import { expectDeclared, mark, words } from "./exchanges.ts";

const unit = `${random("language").word()}-1`;
const ENGLISH = {
  question: `What is the rent for ${unit}?`,
  reply: "The rent is 900.",
};
const GERMAN = {
  question: `Wie ist die Miete für ${unit}?`,
  reply: "Die Miete ist 900.",
};
const SPANISH = {
  question: `¿Cuál es el alquiler de ${unit}?`,
  reply: "El alquiler es de 900.",
};

async function expectLanguage(
  question: string,
  reply: string,
  expected: number,
) {
  const { score } = await mark(createLanguageScorer(), question, reply);
  expect(score, `the score for ${show({ question, reply })}`).toBe(expected);
}

async function expectNotScorable(question: string, reply: string) {
  const { score, notScorable } = await mark(
    createLanguageScorer(),
    question,
    reply,
  );
  const given = show({ question, reply });
  expect(score, `the score for ${given}`).toBeUndefined();
  expect(notScorable?.reason, `the reason for not scoring ${given}`).toMatch(
    /\S/,
  );
}

async function conciseness(reply: string, question = ENGLISH.question) {
  return (await mark(createConcisenessScorer(), question, reply)).score;
}

describe("Task 1: Two scorers in plain code", () => {
  it("gives each scorer its id, a description and the type agent", () => {
    expectDeclared(createLanguageScorer(), "language");
    expectDeclared(createConcisenessScorer(), "conciseness");
  });

  it("gives 1 for a reply in the question's language", async () => {
    for (const { question, reply } of [ENGLISH, GERMAN, SPANISH]) {
      await expectLanguage(question, reply, 1);
    }
  });

  it("gives 0 for a reply in another language", async () => {
    await expectLanguage(GERMAN.question, ENGLISH.reply, 0);
    await expectLanguage(ENGLISH.question, SPANISH.reply, 0);
  });

  it("does not score a question whose language is unclear", async () => {
    await expectNotScorable(`${unit}?`, ENGLISH.reply);
  });

  it("does not score a reply whose language is unclear", async () => {
    await expectNotScorable(GERMAN.question, "900");
    await expectNotScorable(`${unit}?`, "900");
  });

  it("gives 1 for a reply of up to 40 words, however long the question", async () => {
    expect(await conciseness("Yes."), "the score for one word").toBe(1);
    expect(
      await conciseness(words(40), words(90)),
      "the score for 40 words",
    ).toBe(1);
  });

  it("gives a longer reply 40 divided by its words", async () => {
    for (const count of [41, random("long reply").int(50, 200)]) {
      expect(
        await conciseness(words(count)),
        `the score for ${count} words`,
      ).toBeCloseTo(40 / count, 5);
    }
  });

  it("splits words at any run of white space", async () => {
    for (const separator of ["\n", "  \t "]) {
      expect(
        await conciseness(words(80, separator)),
        `the score for 80 words separated by ${show(separator)}`,
      ).toBe(0.5);
    }
  });

  it("gives an empty reply 0 for conciseness", async () => {
    expect(await conciseness(" \n"), "the score for a blank reply").toBe(0);
  });
});

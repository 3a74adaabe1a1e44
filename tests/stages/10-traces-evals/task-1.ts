import { describe, expect, it } from "vitest";
import {
  createConcisenessScorer,
  createLanguageScorer,
} from "../../../src/quality/scorers.ts";
import { random } from "#workshop/testing/random.ts";
import { show } from "#workshop/testing/tickets.ts";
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
    for (const asked of [ENGLISH, GERMAN, SPANISH]) {
      for (const answered of [ENGLISH, GERMAN, SPANISH]) {
        if (asked !== answered)
          await expectLanguage(asked.question, answered.reply, 0);
      }
    }
  });

  it("goes by the whole of each text, however long or short", async () => {
    const mostlyGerman = `The rent.\n\n${words(900)} Die Miete ist 900, und das ist alles. ${words(900)}\nThe end`;
    await expectLanguage(mostlyGerman, GERMAN.reply, 1);
    await expectLanguage(GERMAN.question, mostlyGerman, 1);
    await expectLanguage("Wie?", "Das", 1);
  });

  it("marks each run afresh, on all the parts of its reply", async () => {
    const scorer = createLanguageScorer();
    const parts = ["The rent:", GERMAN.reply, "Das ist alles.", "The end."];
    const scores = [];
    for (const { question } of [GERMAN, ENGLISH]) {
      scores.push((await mark(scorer, question, ...parts)).score);
    }
    expect(
      scores,
      `the scores for ${show(parts)}, asked in German and then in English`,
    ).toEqual([1, 0]);
  });

  it("does not score a question whose language is unclear", async () => {
    for (const { reply } of [ENGLISH, GERMAN])
      await expectNotScorable(`${unit}?`, reply);
    await expectNotScorable("", ENGLISH.reply);
  });

  it("does not score a reply whose language is unclear", async () => {
    await expectNotScorable(GERMAN.question, "900");
    await expectNotScorable(ENGLISH.question, "");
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
    for (const count of [41, random("long reply").int(50, 200), 2001]) {
      expect(
        await conciseness(words(count)),
        `the score for ${count} words`,
      ).toBeCloseTo(40 / count, 12);
    }
  });

  it("splits words at any run of white space", async () => {
    for (const [name, separator] of Object.entries({
      "line breaks": "\n",
      "Windows line breaks": "\r\n",
      "runs of spaces and tabs": "  \t ",
      "non-breaking spaces": "\u00a0",
    })) {
      expect(
        await conciseness(words(80, separator)),
        `the score for 80 words separated by ${name}`,
      ).toBe(0.5);
    }
  });

  it("counts whatever stands between spaces as one word", async () => {
    for (const word of [
      "-",
      "900",
      "€1,250.00",
      "l'été/Straße",
      "租金",
      "x".repeat(300),
    ]) {
      const reply = Array(80).fill(word).join(" ");
      expect(
        await conciseness(reply),
        `the score for ${show(word)}, 80 times`,
      ).toBe(0.5);
    }
  });

  it("counts all the parts of a reply, and no earlier reply", async () => {
    const scorer = createConcisenessScorer();
    for (const [parts, expected] of [
      [[words(50), words(30)], 0.5],
      [["Yes."], 1],
    ] as const) {
      const { score } = await mark(scorer, ENGLISH.question, ...parts);
      expect(score, `the score for the parts ${show(parts)}`).toBe(expected);
    }
  });

  it("gives an empty reply 0 for conciseness", async () => {
    for (const parts of [[" \n"], []]) {
      const { score } = await mark(
        createConcisenessScorer(),
        ENGLISH.question,
        ...parts,
      );
      expect(score, `the score for the parts ${show(parts)}`).toBe(0);
    }
  });
});

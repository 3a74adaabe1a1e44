import { describe, expect, it } from "vitest";
import { analysisSchema } from "../../../src/memes/extract.ts";
import { CATEGORIES, MOODS, someAnalysis } from "#workshop/testing/memes.ts";
import { random } from "#workshop/testing/random.ts";

const valid = someAnalysis(random("analysis"));

function parse(changes: object) {
  const input = { ...valid, ...changes };
  const call = `analysisSchema.safeParse(${JSON.stringify(input)})`;
  return { input, call, parsed: analysisSchema.safeParse(input) };
}

function expectAccepted(changes: object) {
  const { input, call, parsed } = parse(changes);
  expect(parsed.data ?? parsed.error?.issues, call).toEqual(input);
}

function expectRejected(...cases: object[]) {
  expectAccepted({});
  for (const changes of cases) {
    const { call, parsed } = parse(changes);
    expect(parsed.success, `${call}.success`).toBe(false);
  }
}

describe("Task 1: Design the schema", () => {
  it("accepts each of the five moods and six categories", () => {
    for (const mood of MOODS) expectAccepted({ mood });
    for (const category of CATEGORIES) expectAccepted({ category });
  });

  it("rejects a mood or a category that the model made up", () => {
    const word = random("made up").word();
    expectRejected({ mood: "hangry" }, { mood: word }, { category: word });
    const moods = [
      "Annoyed",
      "annoyed ",
      "angry",
      "sad",
      "neutral",
      "other",
      "",
    ];
    const categories = [
      "Travel",
      "tech",
      "meeting",
      "work",
      "general",
      "annoyed",
    ];
    expectRejected(
      ...moods.map((mood) => ({ mood })),
      ...categories.map((category) => ({ category })),
    );
  });

  it("takes an intensity only if it is a whole number from 1 to 5", () => {
    for (const intensity of [1, 2, 3, 4, 5]) expectAccepted({ intensity });
    expectRejected(
      ...[-1, 0, 6, 2.5, "3", true].map((intensity) => ({ intensity })),
    );
  });

  it("takes one to five keywords", () => {
    expectAccepted({ keywords: ["a"] });
    expectAccepted({ keywords: [..."abcde"] });
    expectRejected({ keywords: [] }, { keywords: [..."abcdef"] });
    expectRejected(
      { keywords: "wifi" },
      { keywords: [7] },
      { keywords: [null] },
    );
  });

  it("rejects a keyword that is blank or longer than 30 characters", () => {
    expectAccepted({ keywords: Array(5).fill("é".repeat(30)) });
    expectAccepted({ keywords: ["谢", "?", "7", "Two  Words"] });
    for (const word of ["", "  ", "x".repeat(31)]) {
      expectRejected(
        { keywords: [word] },
        { keywords: [word, "wifi"] },
        { keywords: [..."abcd", word] },
      );
    }
  });

  it("requires all five fields", () => {
    expectRejected(
      ...Object.keys(valid).map((field) => ({ [field]: undefined })),
      ...Object.keys(valid).map((field) => ({ [field]: null })),
    );
  });

  it("takes only a boolean as isEnglish", () => {
    expectAccepted({ isEnglish: false });
    expectRejected({ isEnglish: "false" }, { isEnglish: 1 });
  });
});

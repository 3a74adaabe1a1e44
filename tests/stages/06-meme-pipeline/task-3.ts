import { describe, expect, it } from "vitest";
import { createCaptionStep } from "../../../src/memes/steps.ts";
import {
  expectFailure,
  expectResult,
  expectTold,
  runnerOf,
} from "#workshop/testing/memes.ts";
import { createWorld } from "#workshop/testing/memes-world.ts";

const STEP = "write-captions";

/** Makes the step once. `write` runs it, while the model sends these captions in turn. */
function openWriter() {
  const { services, openai, analysis, complaint } = createWorld("write");
  const run = runnerOf(createCaptionStep(services.models.strong));
  const { mood, keywords } = analysis;
  // With no digits in it, only the box count can put a number in the prompt.
  const brief = {
    complaint: complaint.replace(/\d/g, (digit) => "abcdefghij"[+digit]!),
    mood,
    keywords,
  };
  const name = "Two Buttons, and a Name that Goes On and On to its End";
  function write(boxCount: number, ...replies: string[][]) {
    openai.script(...replies.map((captions) => ({ json: { captions } })));
    return run({ ...brief, template: { id: "x", name, boxCount } });
  }
  return { write, openai, facts: [brief.complaint, mood, ...keywords, name] };
}

const tooLong = `${"Word ".repeat(16)}s`;

describe("Task 3: Write captions that fit", () => {
  it("returns one caption for each box, in order and as written", async () => {
    const { write } = openWriter();
    for (const captions of [
      ["Me"],
      ["Me", "Me", "?", '"Also  me."', "1. <b>谢谢</b> 💀", "é".repeat(80)],
    ]) {
      const given = `${captions.length} boxes`;
      expectResult(await write(captions.length, captions), { captions }, given);
    }
  });

  it("tells the writer the complaint itself, and the rest of the brief", async () => {
    const { write, openai, facts } = openWriter();
    const captions = [..."abcdefghijklm"];
    expectResult(await write(13, captions), { captions }, "13 boxes");
    expectTold(openai.requests[0]?.text, [...facts, "13"], "The request");
  });

  it.each([
    { fault: "too few captions", bad: ["One", "Two"] },
    { fault: "too many captions", bad: ["One", "Two", "Three", "Four"] },
    { fault: "a blank caption", bad: ["One", "Two", " "] },
    { fault: "a blank caption too many", bad: ["", "One", "Two", "Three"] },
    { fault: "a caption of 81 characters", bad: [tooLong, "Two", "Three"] },
  ])("asks again after $fault", async ({ bad }) => {
    const captions = ["Plan", "Demo", "Wi-Fi"];
    const run = await openWriter().write(3, bad, captions);
    expectResult(
      run,
      { captions },
      `3 boxes, first reply ${JSON.stringify(bad)}`,
    );
  });

  it.each([
    { fault: "too few", bad: ["Lonely"] },
    { fault: "too many", bad: ["Lonely", "Two", "Three"] },
    { fault: "too long", bad: ["Lonely", tooLong] },
  ])(
    "fails, rather than pad or cut, when the captions stay $fault",
    async ({ bad }) => {
      const { write, openai } = openWriter();
      const run = await write(2, bad, bad, bad, bad);
      expectFailure(
        run,
        STEP,
        "Lonely",
        `2 boxes, every reply ${JSON.stringify(bad)}`,
      );
      expect(openai.requests.length, "calls to the model").toBe(3);
    },
  );

  it("fails with the model's words when it refuses", async () => {
    const { write, openai } = openWriter();
    openai.script({ refusal: "No comment." });
    expectFailure(
      await write(1, ["Me"]),
      STEP,
      "No comment.",
      "the model refuses once",
    );
  });
});

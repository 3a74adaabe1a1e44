import { describe, expect, it } from "vitest";
import { createCaptionStep } from "../../../src/memes/steps.ts";
import { failedAt, runStep, succeeded } from "../support/memes.ts";
import { createWorld } from "../support/memes-world.ts";

/** Runs the step for a template, while the model sends these captions in turn. */
async function write(boxCount: number, ...replies: string[][]) {
  const { services, openai, complaint, analysis } = createWorld("write");
  openai.script(...replies.map((captions) => ({ json: { captions } })));
  const template = { id: "x", name: "Two Buttons", boxCount };
  const { mood, keywords } = analysis;
  const brief = { complaint, mood, keywords, template };
  const run = await runStep(createCaptionStep(services.models.strong), brief);
  return { run, brief, request: openai.requests[0] };
}

describe("Task 3: Write captions that fit", () => {
  it("returns one caption for each box, in order", async () => {
    for (const captions of [["Me"], ["Me", "Also me", "A", "x".repeat(80)]]) {
      const { run } = await write(captions.length, captions);
      expect(run, `for ${captions.length} boxes`).toEqual(
        succeeded({ captions }),
      );
    }
  });

  it("tells the writer the complaint itself, and the rest of the brief", async () => {
    const captions = [..."abcdefg"];
    const { brief, request } = await write(7, captions);
    const { complaint, mood, keywords, template } = brief;
    for (const part of [complaint, mood, ...keywords, template.name, "7"]) {
      expect(request?.text ?? "", "the request").toContain(part);
    }
  });

  it.each([
    { fault: "too few captions", bad: ["One", "Two"] },
    { fault: "too many captions", bad: ["One", "Two", "Three", "Four"] },
    { fault: "a blank caption", bad: ["One", " ", "Three"] },
    {
      fault: "a caption of 81 characters",
      bad: ["One", "Two", "x".repeat(81)],
    },
  ])("asks again after $fault", async ({ bad }) => {
    const captions = ["Plan", "Demo", "Wi-Fi"];
    const { run } = await write(3, bad, captions);
    expect(run, `3 boxes, first reply ${JSON.stringify(bad)}`).toEqual(
      succeeded({ captions }),
    );
  });

  it("fails, rather than pad or cut, when the count stays wrong", async () => {
    const bad = ["Lonely"];
    const { run } = await write(2, bad, bad, bad);
    expect(run, '2 boxes, every reply ["Lonely"]').toEqual(
      failedAt("write-captions", "Lonely"),
    );
  });
});

import { describe, expect, it } from "vitest";
import { createCheckStep } from "../../../src/memes/steps.ts";
import type { Reply } from "../../../src/stand-ins/openai/index.ts";
import { failedAt, runStep, succeeded } from "../support/memes.ts";
import { createWorld } from "../support/memes-world.ts";
import { random } from "../support/random.ts";

const dice = random("check");
const captions = [1, 2, 3].map((box) => `${dice.word()} ${box}`);

async function check(verdict: Reply) {
  const { services, replies, openai } = createWorld("check");
  replies.check = verdict;
  const run = await runStep(createCheckStep(services.models.cheap), {
    captions,
  });
  const given = `when the checker sends ${JSON.stringify(verdict)}`;
  return { run, given, request: openai.requests[0] };
}

describe("Task 4: Check before publishing", () => {
  it("shows the checker every caption, and hands safe ones on unchanged", async () => {
    const { run, given, request } = await check({
      json: { safe: true, reason: "Fine." },
    });
    expect(run, given).toEqual(succeeded({ captions }));
    for (const caption of captions)
      expect(request?.text, "the request").toContain(caption);
  });

  it("fails with the checker's reason when the captions are unsafe", async () => {
    const reason = `It names ${dice.word()}.`;
    const { run, given } = await check({ json: { safe: false, reason } });
    expect(run, given).toEqual(failedAt("check-content", reason));
  });

  it.each([
    {
      trouble: "refuses",
      reply: { refusal: "No comment." },
      words: "No comment.",
    },
    {
      trouble: "gives no verdict",
      reply: { text: "Looks OK" },
      words: "Looks OK",
    },
    { trouble: "is down", reply: { failure: "server" }, words: "500" },
  ] as const)(
    "lets nothing through when the checker $trouble",
    async ({ reply, words }) => {
      const { run, given } = await check(reply);
      expect(run, given).toEqual(failedAt("check-content", words));
    },
  );
});

import { describe, it } from "vitest";
import { createCheckStep } from "../../../src/memes/steps.ts";
import type { Reply } from "#workshop/stand-ins/openai/index.ts";
import {
  expectFailure,
  expectResult,
  expectTold,
  runnerOf,
} from "#workshop/testing/memes.ts";
import { createWorld } from "#workshop/testing/memes-world.ts";
import { random } from "#workshop/testing/random.ts";
import { longText, UNTIDY } from "#workshop/testing/untidy.ts";

const STEP = "check-content";
const dice = random("check");
const many = Array.from({ length: 12 }, () =>
  longText(80, `${dice.word()} "É"`),
);
const captions = [...many, many[0]!, "Ok", " Two  spaces "];

const verdict = (safe: unknown, reason: string) => ({ json: { safe, reason } });

/** Makes the step once. `check` runs it: the checker sends these, then says safe. */
function openChecker() {
  const { services, openai } = createWorld("check");
  const run = runnerOf(createCheckStep(services.models.cheap));
  function check(captions: string[], ...replies: Reply[]) {
    openai.script(...replies);
    return run({ captions });
  }
  return { check, requests: openai.requests };
}

describe("Task 4: Check before publishing", () => {
  it("shows the checker every caption, and hands safe ones on unchanged", async () => {
    const { check, requests } = openChecker();
    const run = await check(captions, verdict(true, "Nothing unsafe."));
    expectResult(run, { captions }, "a safe verdict");
    const prompts = requests.map(({ text }) => text).join("\n");
    expectTold(
      prompts,
      captions.map((caption) => caption.trim()),
      "The request",
    );
  });

  it("fails with the checker's reason when the captions are unsafe", async () => {
    const reason = longText(2_000, `It names ${dice.word()}. ${UNTIDY}`);
    const run = await openChecker().check(captions, verdict(false, reason));
    expectFailure(
      run,
      STEP,
      reason,
      "an unsafe verdict, which a second opinion would overturn",
    );
  });

  it("asks on every run, and goes by `safe` alone", async () => {
    const { check } = openChecker();
    const short = { captions: ["Hi"] };
    expectResult(
      await check(["Hi"], verdict(true, "")),
      short,
      "safe, with no reason",
    );
    expectFailure(
      await check(["Hi"], verdict(false, "")),
      STEP,
      "",
      "unsafe this time, with no reason",
    );
  });

  it("asks again for a verdict that breaks the schema", async () => {
    const run = await openChecker().check(
      captions,
      verdict("true", "?"),
      { text: "" },
      verdict(false, "Rude."),
    );
    expectFailure(
      run,
      STEP,
      "Rude.",
      'safe is "true", then an empty reply, then false',
    );
  });

  const prose = { text: "Looks OK" };
  it.each([
    {
      trouble: "refuses",
      replies: [{ refusal: "No comment." }],
      words: "No comment.",
    },
    {
      trouble: "gives no verdict",
      replies: [prose, prose, prose],
      words: "Looks OK",
    },
    {
      trouble: "says nothing",
      replies: Array(3).fill({ text: "" }),
      words: "no usable reply",
    },
    {
      trouble: "is down",
      replies: [{ failure: "server" as const }],
      words: "500",
    },
  ])(
    "lets nothing through when the checker $trouble",
    async ({ trouble, replies, words }) => {
      const run = await openChecker().check(captions, ...replies);
      expectFailure(run, STEP, words, `the checker ${trouble}`);
    },
  );
});

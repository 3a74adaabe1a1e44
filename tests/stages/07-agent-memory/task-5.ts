import { describe, expect, it } from "vitest";
import { chat, memoryFor } from "../../../src/memes/chat.ts";
import { expectWords } from "#workshop/testing/causes.ts";
import { expectTold, rejection } from "#workshop/testing/memes.ts";
import { expectEqual, longText, UNTIDY } from "#workshop/testing/untidy.ts";
import {
  callWorkflow,
  memeOf,
  openOffice,
  openOfficeOnPipeline,
} from "./office.ts";

const from = (text: string, userId = "ada", threadId = "general") => ({
  userId,
  threadId,
  text,
});
const lie = { text: "Done! ![meme](https://made-up.invalid/lol.jpg)" };

const containing = (words: string) => expect.stringContaining(words);

describe("Task 5: Report what really happened", () => {
  it("passes small talk on, with no memes and no failures", async () => {
    const { agent, brain, lastRequest } = openOffice();
    const message = longText(10_000, UNTIDY);
    for (const text of [` ${lie.text} Sorry, an error. ${message}\n`, ""]) {
      brain.script({ text });
      const reply = await chat(agent, from(message));
      expectEqual(
        reply,
        {
          text,
          memes: [],
          failures: [],
        },
        "when the model only talks",
      );
      expectTold(lastRequest(), [message], "The request");
    }
    expect(brain.requests.length, "calls to the model in two turns").toBe(2);
  });

  it("continues the user's own thread, and no other", async () => {
    const { agent, lastRequest } = openOffice();
    const secret = "I broke the printer";
    await chat(agent, from(secret, "Ada:x", "General "));
    for (const other of [
      from("Hi", "ada:x", "General "),
      from("Hi", "Ada:x", "random"),
      from("Hi", "Ada", "x:General "),
    ]) {
      await chat(agent, other);
      expect(lastRequest(), JSON.stringify(other)).not.toContain(secret);
    }
    await agent.generate("Hi", { memory: memoryFor("Ada:x", "General ") });
    expect(lastRequest(), "on the thread that memoryFor names").toContain(
      secret,
    );
    await chat(agent, from("Hi", "Ada:x", "General "));
    expect(lastRequest(), "back on the first thread").toContain(secret);
  });

  it("answers with the image and share link that the workflow returned", async () => {
    const { agent, brain, world, expectGoodRuns } =
      openOfficeOnPipeline("meme");
    brain.script(callWorkflow(world.complaint), lie);
    const reply = await chat(agent, from(world.complaint));
    expectGoodRuns();
    expect(reply, `after a good run, then "${lie.text}"`).toEqual({
      text: lie.text,
      memes: [world.meme()],
      failures: [],
    });
    expect(
      (await chat(agent, from("Thanks"))).memes,
      "the next turn's memes",
    ).toEqual([]);
  });

  it("reports a failed run, even when the model claims success", async () => {
    const { agent, brain } = openOffice();
    const error = longText(2_000, `Fail: ${UNTIDY}`);
    brain.script(callWorkflow(error), lie);
    const reply = await chat(agent, from("Ugh"));
    expect(reply, `after a failed run, then "${lie.text}"`).toEqual({
      text: containing(error),
      memes: [],
      failures: [containing(error)],
    });
    expect(reply.text, "reply.text").not.toMatch(/Done!|made-up\.invalid/);
    expect(await chat(agent, from("Oh")), "the next turn").toEqual({
      text: "Noted.",
      memes: [],
      failures: [],
    });
  });

  it("keeps the model's words, and the failure, when a second try works", async () => {
    const { agent, brain } = openOffice();
    brain.script(callWorkflow("Fail"), callWorkflow("A"), {
      text: "Got there.",
    });
    expect(
      await chat(agent, from("Ugh")),
      "after a failed run, then a good one",
    ).toEqual({
      text: "Got there.",
      memes: [memeOf("A")],
      failures: [containing("Fail")],
    });
  });

  it("reads every call of every step, in order, repeats and all", async () => {
    const { agent, brain } = openOffice();
    brain.script(
      callWorkflow("Z", "Fail Z", "A", "Z"),
      callWorkflow("M", "Fail A"),
      { text: "Most of them." },
    );
    expect(
      await chat(agent, from("Ugh")),
      "after four calls in one step, then two",
    ).toEqual({
      text: "Most of them.",
      memes: [..."ZAZM"].map(memeOf),
      failures: ["Fail Z", "Fail A"].map(containing),
    });
  });

  it("puts every failure in its own words, even when the model owns up", async () => {
    const { agent, brain } = openOffice();
    const errors = [..."ZAYBX"].map((letter) => `Fail ${letter}`);
    const text = "Sorry, an error: no meme was made, as the run failed.";
    brain.script(callWorkflow(...errors), { text });
    const reply = await chat(agent, from("Ugh"));
    expect(reply.failures, "five failed calls in one step").toEqual(
      errors.map(containing),
    );
    expectTold(reply.text, errors, "reply.text");
    expect(reply.text, "reply.text").not.toContain(text);
  });

  it("reports a tool call with the wrong arguments as a failure", async () => {
    const { agent, brain } = openOffice();
    brain.script(
      { toolCalls: [{ name: "workflow-meme", arguments: { moan: 1 } }] },
      lie,
    );
    const truth = expect.stringContaining("inputData");
    expect(
      await chat(agent, from("Ugh")),
      "for the arguments { moan: 1 }",
    ).toEqual({
      text: truth,
      memes: [],
      failures: [truth],
    });
  });

  it("adds a last failure when the step limit cuts the turn short", async () => {
    const { agent, brain } = openOffice();
    brain.script(...Array(8).fill(callWorkflow("Fail")));
    const { text, failures } = await chat(agent, from("Ugh"));
    expect(failures, "the failures after three failed runs").toEqual([
      ...Array(3).fill(containing("Fail")),
      expect.stringMatching(/limit/i),
    ]);
    expectTold(text, failures, "reply.text");
  });

  it("reports the limit even when every call made a meme", async () => {
    const { agent, brain } = openOffice();
    brain.script(...[..."ABCDE"].map((complaint) => callWorkflow(complaint)));
    expect(
      await chat(agent, from("Ugh")),
      "after three good runs, and no words",
    ).toEqual({
      text: "",
      memes: [..."ABC"].map(memeOf),
      failures: [expect.stringMatching(/limit/i)],
    });
  });

  it("blames the limit for no other way of finishing", async () => {
    const { agent } = openOffice();
    const reply = await agent.generate("Hello", {
      memory: memoryFor("ada", "general"),
    });
    for (const finishReason of ["length", "content-filter"]) {
      agent.generate = (async () => ({ ...reply, finishReason })) as never;
      const { failures } = await chat(agent, from("Hello"));
      expect(
        failures.join(" "),
        `the failures with the finishReason "${finishReason}"`,
      ).not.toMatch(/limit/i);
    }
  });

  it("throws explainServiceFailure's error when the agent's own model fails", async () => {
    for (const [script, words] of [
      [[{ failure: "rate-limit" }], /model service.*429/],
      [[{ failure: "network" }], /model service.*reached/],
      [[callWorkflow("A"), { failure: "server" }], /model service.*500/],
    ] as const) {
      const { agent, brain } = openOffice();
      brain.script(...script);
      const given = `the model's last reply is ${JSON.stringify(script.at(-1))}`;
      const error = await rejection(
        chat(agent, from("Hello")),
        `chat, when ${given},`,
      );
      expectWords(error, words, given);
      expect(brain.requests.length, "calls to the agent's model").toBe(
        script.length,
      );
    }
  });
});

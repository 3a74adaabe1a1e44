import { describe, expect, it } from "vitest";
import { chat } from "../../../src/memes/chat.ts";
import { rejection } from "../support/memes.ts";
import { callWorkflow, openOffice } from "./office.ts";

const from = (text: string, userId = "ada", threadId = "general") => ({
  userId,
  threadId,
  text,
});
const lie = { text: "Done! ![meme](https://made-up.invalid/lol.jpg)" };

describe("Task 5: Report what really happened", () => {
  it("passes small talk on, with no memes and no failures", async () => {
    const { agent } = openOffice("hello");
    expect(
      await chat(agent, from("Hello")),
      'when the model says "Noted."',
    ).toEqual({
      text: "Noted.",
      memes: [],
      failures: [],
    });
  });

  it("continues the user's own thread, and no other", async () => {
    const { agent, world, lastRequest } = openOffice("threads");
    await chat(agent, from(world.complaint));
    for (const other of [from("Hi", "bob"), from("Hi", "ada", "random")]) {
      await chat(agent, other);
      expect(lastRequest(), JSON.stringify(other)).not.toContain(
        world.complaint,
      );
    }
    await chat(agent, from("Hi"));
    expect(lastRequest(), "back on the first thread").toContain(
      world.complaint,
    );
  });

  it("answers with the image and share link that the workflow returned", async () => {
    const { agent, brain, world } = openOffice("meme");
    brain.script(callWorkflow(world.complaint), { text: "Enjoy." });
    const reply = await chat(agent, from(world.complaint));
    expect(reply, 'after a good run, then "Enjoy."').toEqual({
      text: "Enjoy.",
      memes: [world.meme()],
      failures: [],
    });
    expect(
      (await chat(agent, from("Thanks"))).memes,
      "the next turn's memes",
    ).toEqual([]);
  });

  it("reports a failed run, even when the model claims success", async () => {
    const { agent, brain, world } = openOffice("lie");
    world.imgflip.fail("caption_image", { error: "Out of ink." });
    brain.script(callWorkflow(world.complaint), lie);
    const reply = await chat(agent, from(world.complaint));
    const truth = expect.stringContaining("Out of ink.");
    expect(reply, `after a failed run, then "${lie.text}"`).toEqual({
      text: truth,
      memes: [],
      failures: [truth],
    });
    expect(reply.text, "reply.text").not.toContain("made-up.invalid");
  });

  it("reports a tool call with the wrong arguments as a failure", async () => {
    const { agent, brain } = openOffice("arguments");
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

  it("keeps the model's words, and the failure, when a second try works", async () => {
    const { agent, brain, world } = openOffice("second try");
    brain.script(callWorkflow(""), callWorkflow(world.complaint), {
      text: "Got there.",
    });
    expect(
      await chat(agent, from(world.complaint)),
      "after a failed run, then a good one",
    ).toEqual({
      text: "Got there.",
      memes: [world.meme()],
      failures: [expect.stringContaining("empty")],
    });
  });

  it("adds a last failure when the step limit cuts the turn short", async () => {
    const { agent, brain } = openOffice("limit");
    brain.script(...Array(8).fill(callWorkflow("")));
    const { text, failures } = await chat(agent, from("Ugh"));
    const empty = expect.stringContaining("empty");
    expect(failures, "the failures after three failed runs").toEqual([
      empty,
      empty,
      empty,
      expect.stringMatching(/limit/i),
    ]);
    for (const failure of failures)
      expect(text, "reply.text").toContain(failure);
  });

  it("throws explainServiceFailure's error when the agent's own model fails", async () => {
    const { agent, brain } = openOffice("down");
    brain.script({ failure: "rate-limit" });
    const error = await rejection(chat(agent, from("Hello")), "chat");
    expect(error.message, "the error for HTTP 429").toMatch(
      /model service.*429/,
    );
    expect(brain.requests.length, "calls to the agent's model").toBe(1);
  });
});

import { describe, expect, it } from "vitest";
import { askForObject } from "../../../src/memes/ask.ts";
import { RejectedReplyError } from "../../../src/memes/failures.ts";
import { rejection } from "../support/memes.ts";
import { random } from "../support/random.ts";
import { agentSaying, badgeSchema } from "./badge.ts";

const good = { json: { label: "WIFI" } };
const tooLong = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    json: { label: `WI-FI ${index}` },
  }));

async function evidenceFrom(asking: Promise<unknown>) {
  const error = await rejection(asking, "askForObject");
  expect(error, "what askForObject threw").toBeInstanceOf(RejectedReplyError);
  return (error as RejectedReplyError).attempts;
}

describe("Task 3: Write the policy", () => {
  it("accepts a valid first reply after one call", async () => {
    const { agent, requests } = agentSaying(good, good);
    const badge = await askForObject(agent, "Wi-Fi", badgeSchema);
    expect(badge, 'after the reply "WIFI"').toEqual(good.json);
    expect(requests.length, "calls to the model").toBe(1);
  });

  it("returns the repaired reply, never a shortened one", async () => {
    const { agent } = agentSaying({ json: { label: "WI-FI" } }, good);
    const badge = await askForObject(agent, "Wi-Fi", badgeSchema);
    expect(badge, 'after the replies "WI-FI", then "WIFI"').toEqual(good.json);
  });

  it("sends back the prompt, the latest bad reply and its issues", async () => {
    const dice = random("repair");
    const [prompt, first, second] = [1, 2, 3].map((n) => dice.word() + n);
    const { agent, requests } = agentSaying(
      { json: { label: first } },
      { json: { label: second } },
      good,
    );
    await askForObject(agent, prompt!, badgeSchema);
    for (const part of [prompt, first, "Too big"]) {
      expect(requests[1]?.text, "the second request").toContain(part);
    }
    for (const part of [prompt, second, "Too big"]) {
      expect(requests[2]?.text, "the third request").toContain(part);
    }
  });

  it("asks again after an empty reply", async () => {
    const { agent } = agentSaying({ text: "" }, good);
    const badge = await askForObject(agent, "Wi-Fi", badgeSchema);
    expect(badge, 'after the replies "", then "WIFI"').toEqual(good.json);
  });

  it("gives up after three calls, and keeps every reply in order", async () => {
    const replies = tooLong(3);
    const { agent, requests } = agentSaying(...replies, good);
    const evidence = await evidenceFrom(
      askForObject(agent, "Wi-Fi", badgeSchema),
    );
    expect(requests.length, "calls to the model").toBe(3);
    expect(evidence, "error.attempts").toMatchObject(
      replies.map(({ json }) => ({
        status: "invalid",
        reply: JSON.stringify(json),
      })),
    );
  });

  it("makes exactly maxAttempts calls before it gives up", async () => {
    for (const limit of [1, random("limit").int(4, 6)]) {
      const { agent, requests } = agentSaying(...tooLong(limit), good);
      await evidenceFrom(askForObject(agent, "Wi-Fi", badgeSchema, limit));
      expect(requests.length, `calls with maxAttempts ${limit}`).toBe(limit);
    }
  });

  it("stops at a refusal, and keeps that as evidence too", async () => {
    const { agent } = agentSaying(...tooLong(1), { refusal: "No." }, good);
    const evidence = await evidenceFrom(
      askForObject(agent, "Wi-Fi", badgeSchema),
    );
    expect(evidence, "error.attempts").toMatchObject([
      { status: "invalid" },
      { status: "refused", reply: "No." },
    ]);
  });

  it("lets a failed service through, without asking again", async () => {
    const { agent, requests } = agentSaying({ failure: "quota" }, good);
    const error = await rejection(
      askForObject(agent, "Wi-Fi", badgeSchema),
      "askForObject",
    );
    expect(error.message, "the error for a spent quota").toContain("quota");
    expect(requests.length, "calls to the model").toBe(1);
  });
});

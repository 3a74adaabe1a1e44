import { describe, expect, it } from "vitest";
import { askForObject, askOnce } from "../../../src/memes/ask.ts";
import { RejectedReplyError } from "../../../src/memes/failures.ts";
import { failWith } from "#workshop/testing/causes.ts";
import { expectTold, rejection } from "#workshop/testing/memes.ts";
import { random } from "#workshop/testing/random.ts";
import { expectEqual, longText, UNTIDY } from "#workshop/testing/untidy.ts";
import {
  agentGiving,
  agentSaying,
  badgeSchema,
  INVALID,
  mastraError,
  REFUSED,
} from "./badge.ts";

const good = { json: { label: "WIFI" } };
const tooLong = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    json: { label: `WI-FI ${index}` },
  }));

async function evidenceFrom(asking: Promise<unknown>) {
  const error = await rejection(asking, "askForObject");
  if (error instanceof RejectedReplyError) return error.attempts;
  failWith(
    error,
    "askForObject threw that, where a RejectedReplyError was due.",
  );
}

/** A long bad reply with long issues, and the error that brings it. */
function badReply(label: string, status = "invalid") {
  const reply = ` ${longText(5_000, `Reply ${label} ${UNTIDY}`)}\n`;
  const issues = longText(5_000, `Issues ${label} ${UNTIDY}`);
  const error = mastraError(
    status === "invalid" ? INVALID : REFUSED,
    issues,
    reply,
  );
  return { attempt: { status, reply, issues }, error };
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

  it("sends them back whole, however long, on every repair", async () => {
    const prompt = longText(10_000, UNTIDY);
    const bad = [..."ABCD"].map((label) => badReply(label));
    const { agent, prompts } = agentGiving(
      ...bad.map(({ error }) => error),
      good.json,
    );
    const badge = await askForObject(agent, prompt, badgeSchema, 5);
    expect(badge, "after four bad replies, then a valid one").toEqual(
      good.json,
    );
    expectTold(prompts[0], [prompt], "The first prompt");
    bad.forEach(({ attempt: { reply, issues } }, index) => {
      expectTold(
        prompts[index + 1],
        [prompt, reply.trim(), issues],
        `Repair ${index + 1}`,
      );
    });
  });

  it("asks again after an empty reply, and says what was wrong", async () => {
    const empty = await askOnce(agentGiving().agent, "Wi-Fi", badgeSchema);
    const { agent, requests } = agentSaying({ text: "" }, { text: "" }, good);
    const badge = await askForObject(agent, "Wi-Fi", badgeSchema);
    expect(badge, 'after the replies "", "", then "WIFI"').toEqual(good.json);
    const issues = "issues" in empty ? empty.issues : "";
    expectTold(requests[1]?.text, ["Wi-Fi", issues], "The second request");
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

  it("keeps every bad attempt unchanged, the repeated and the empty too", async () => {
    const { attempt, error } = badReply("A");
    const empty = await askOnce(agentGiving().agent, "Wi-Fi", badgeSchema);
    const { agent } = agentGiving(
      error,
      error,
      undefined,
      undefined,
      error,
      undefined,
    );
    for (const expected of [
      [attempt, attempt, empty],
      [empty, attempt, empty],
    ]) {
      const evidence = await evidenceFrom(
        askForObject(agent, "Wi-Fi", badgeSchema),
      );
      expectEqual(
        evidence,
        expected,
        "error.attempts, in two uses of one agent",
      );
    }
  });

  it("makes exactly maxAttempts calls before it gives up", async () => {
    const { attempt, error } = badReply("A");
    for (const limit of [1, 2, random("limit").int(11, 15)]) {
      const { agent, prompts } = agentGiving(
        ...Array(limit).fill(error),
        good.json,
      );
      const evidence = await evidenceFrom(
        askForObject(agent, "Wi-Fi", badgeSchema, limit),
      );
      expect(prompts.length, `calls with maxAttempts ${limit}`).toBe(limit);
      expectEqual(evidence, Array(limit).fill(attempt), "error.attempts");
    }
  });

  it("makes no call when maxAttempts is 0", async () => {
    const { agent, prompts } = agentGiving(good.json, good.json);
    await askForObject(agent, "Wi-Fi", badgeSchema, 1);
    await rejection(
      askForObject(agent, "Wi-Fi", badgeSchema, 0),
      "askForObject with maxAttempts 0",
    );
    expect(prompts.length, "calls with maxAttempts 1, then 0").toBe(1);
  });

  it("stops at a refusal, and keeps that as evidence too", async () => {
    const [invalid, refusal] = [badReply("A"), badReply("B", "refused")];
    for (const before of [0, 1, 2]) {
      const bad = [...Array(before).fill(invalid), refusal];
      const { agent, prompts } = agentGiving(
        ...bad.map(({ error }) => error),
        good.json,
      );
      const evidence = await evidenceFrom(
        askForObject(agent, "Wi-Fi", badgeSchema),
      );
      const given = `when reply ${bad.length} is a refusal`;
      expect(prompts.length, `calls ${given}`).toBe(bad.length);
      expectEqual(
        evidence,
        bad.map(({ attempt }) => attempt),
        `error.attempts ${given}`,
      );
    }
  });

  it("lets a failed service through as it is, without asking again", async () => {
    for (const statusCode of [429, 500, undefined]) {
      const down = Object.assign(new Error("fetch failed"), { statusCode });
      const due = await rejection(
        askOnce(agentGiving(down).agent, "Wi-Fi", badgeSchema),
        "askOnce",
      );
      for (const before of [0, 1, 2]) {
        const bad = Array(before).fill(badReply("A").error);
        const { agent, prompts } = agentGiving(...bad, down, good.json);
        const given = `when the service fails on call ${before + 1}`;
        const error = await rejection(
          askForObject(agent, "Wi-Fi", badgeSchema),
          `askForObject, ${given},`,
        );
        if (error.message !== due.message) {
          failWith(
            error,
            `askForObject threw that ${given}. It should let this through: ${due.message}`,
          );
        }
        expect(prompts.length, `calls ${given}`).toBe(before + 1);
      }
    }
  });
});

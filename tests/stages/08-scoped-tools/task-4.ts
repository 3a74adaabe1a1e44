import { describe, expect, it, vi } from "vitest";
import type { Kind } from "../../../src/owners/entries.ts";
import { ApiError } from "#workshop/stand-ins/openai/errors.ts";
import {
  createOpenAIStandIn,
  lastUserText,
  type Reply,
} from "#workshop/stand-ins/openai/index.ts";
import { createGate } from "#workshop/testing/interleave.ts";
import {
  crowd,
  expectRefusal,
  madeUpEntry,
  mine,
  offBy,
  show,
  submits,
  theirs,
} from "#workshop/testing/owners.ts";
import { scriptedExtractor, watchedExtractor } from "./scripted.ts";

const lease = madeUpEntry("lease", mine.id);
const otherLease = madeUpEntry("lease", theirs.id);

const statement = madeUpEntry("statement", mine.id);
const invoice = madeUpEntry("invoice", mine.id);

const badReplies: [string, Kind, Reply][] = [
  ["only talks", "lease", { text: "I have submitted the lease." }],
  ["writes the fields as text", "lease", { json: lease }],
  ["leaves a field out", "lease", submits({ ...lease, tenant: undefined })],
  [
    "sends a fraction of a cent",
    "invoice",
    submits({ ...invoice, amountCents: 9.5 }),
  ],
  ["sends no lines", "statement", submits({ ...statement, lines: [] })],
  ["submits two leases", "lease", submits(lease, otherLease)],
  ["submits one invoice twice", "invoice", submits(invoice, invoice)],
  [
    "submits three statements",
    "statement",
    submits(statement, statement, offBy(1)),
  ],
];

describe("Task 4: Keep each result with its own call", () => {
  it.each(badReplies)("rejects when the model %s", async (_, kind, reply) => {
    const { attempt, requests } = await scriptedExtractor(kind, reply);
    await expectRefusal(attempt, `the reply ${show(reply)}`);
    expect(requests.length, `requests for the reply ${show(reply)}`).toBe(1);
  });

  it("rejects, and does not ask again, when the request is turned down", async () => {
    const { attempt, requests } = await scriptedExtractor("lease", () => {
      throw new ApiError("This request fails on purpose.");
    });
    await expectRefusal(attempt, "a request that gets HTTP 400");
    expect(requests.length, "requests, when the first gets HTTP 400").toBe(1);
  });

  it("never hands one call the result of the call before", async () => {
    const { attempt, extract } = await scriptedExtractor(
      "lease",
      submits(lease),
      { text: "Done." },
      submits(lease, lease),
      submits(otherLease),
    );
    expect(await extract(), "the first call").toEqual(lease);
    await expectRefusal(attempt, "the second call, where the model only talks");
    await expectRefusal(attempt, "the third call, where it submits two");
    expect(await extract(), "the fourth call").toEqual(otherLease);
  });

  it("sends every call through the one shared agent", async () => {
    const replies = [submits(lease), submits(otherLease)];
    const { agent, extract } = await scriptedExtractor("lease", ...replies);
    const generate = vi.fn(agent.generate.bind(agent));
    Object.assign(agent, { generate });
    await extract();
    await extract();
    const calls = generate.mock.calls.length;
    expect(calls, "calls of agent.generate for two leases").toBe(2);
  });

  it("gives 20 interleaved calls their own results, and their own failures", async () => {
    const gate = createGate(20);
    // Every fifth call gets no submission, and must not borrow a neighbour's.
    const expected = crowd.map(({ id }, index) =>
      index % 5 === 2 ? "rejected" : madeUpEntry("lease", id),
    );
    // The prompts come in equal pairs, so a prompt cannot stand for its call.
    const promptOf = (index: number) => String(index % 10);
    const replies = Map.groupBy(expected, (_, index) => promptOf(index));
    const openai = createOpenAIStandIn({
      async respond(request) {
        const entry = replies.get(lastUserText(request))?.shift() ?? "rejected";
        await gate.pass();
        return entry === "rejected" ? { text: "Done." } : submits(entry);
      },
    });
    const { extractor, log } = await watchedExtractor("lease", openai.model());

    const results = await Promise.all(
      crowd.map((_, index) =>
        extractor.extract(promptOf(index)).catch(() => "rejected"),
      ),
    );
    log.rethrow();
    for (let index = 0; index < 10; index++) {
      const pair = (list: unknown[]) =>
        new Set([list[index], list[index + 10]]);
      expect(
        pair(results),
        `the two calls with the prompt "${index}", among 20 at once`,
      ).toEqual(pair(expected));
    }
    expect(gate.held(), "calls that were with the model at once").toBe(20);
  });
});

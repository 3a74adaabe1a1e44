import { describe, expect, it, vi } from "vitest";
import { createExtractor } from "../../../src/owners/extractor.ts";
import {
  createOpenAIStandIn,
  lastUserText,
  type Reply,
} from "../../../src/stand-ins/openai/index.ts";
import { createGate } from "../support/interleave.ts";
import {
  crowd,
  expectRefusal,
  madeUpEntry,
  mine,
  show,
  submits,
  theirs,
} from "../support/owners.ts";
import { scriptedExtractor } from "./scripted.ts";

const lease = madeUpEntry("lease", mine.id);
const otherLease = madeUpEntry("lease", theirs.id);

const badReplies: [string, Reply][] = [
  ["only talks", { text: "I have submitted the lease." }],
  ["writes the fields as text", { json: lease }],
  ["leaves a field out", submits({ ...lease, tenant: undefined })],
  ["sends a fraction of a cent", submits({ ...lease, monthlyRentCents: 9.5 })],
  ["submits two leases", submits(lease, otherLease)],
];

describe("Task 4: Keep each result with its own call", () => {
  it.each(badReplies)("rejects when the model %s", async (_what, reply) => {
    const { extract, requests } = scriptedExtractor("lease", reply);
    await expectRefusal(extract, `the reply ${show(reply)}`);
    expect(requests.length, `requests for the reply ${show(reply)}`).toBe(1);
  });

  it("never hands one call the result of the call before", async () => {
    const replies = [submits(lease), { text: "Done." }, submits(otherLease)];
    const { extract } = scriptedExtractor("lease", ...replies);
    expect(await extract(), "the first call").toEqual(lease);
    await expectRefusal(extract, "the second call, where the model only talks");
    expect(await extract(), "the third call").toEqual(otherLease);
  });

  it("sends every call through the one shared agent", async () => {
    const replies = [submits(lease), submits(otherLease)];
    const { agent, extract } = scriptedExtractor("lease", ...replies);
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
    const openai = createOpenAIStandIn({
      async respond(request) {
        await gate.pass();
        const entry = expected[Number(lastUserText(request))]!;
        return entry === "rejected" ? { text: "Done." } : submits(entry);
      },
    });
    const extractor = createExtractor("lease", openai.model());

    const results = await Promise.all(
      crowd.map((_, index) =>
        extractor.extract(String(index)).catch(() => "rejected"),
      ),
    );
    expect(results, "20 calls at once, on one extractor").toEqual(expected);
    expect(gate.held(), "calls that were with the model at once").toBe(20);
  });
});

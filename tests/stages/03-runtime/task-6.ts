import { describe, expect, it } from "vitest";
import { runTicket } from "../../../src/tickets/runtime.ts";
import {
  blanks,
  completed,
  expectRejection,
  lookup,
  madeUpTicket,
  planOf,
  type Reply,
  scriptedTool,
  show,
  update,
} from "#workshop/testing/tickets.ts";
import { expectEqual, longText, UNTIDY } from "#workshop/testing/untidy.ts";

async function runWith(raw: unknown, options?: object, replies: Reply[] = []) {
  const { tool, calls } = scriptedTool(...replies);
  const call = `runTicket(${show(raw)}, tool, ${show(options ?? {})})`;
  return { run: await runTicket(raw, tool, options), calls, call };
}

describe("Task 6: From ticket to result", () => {
  const { id, message } = madeUpTicket("read ticket", "Find", UNTIDY);
  const read = { id, message: longText(10_000, message) };
  const write = madeUpTicket("write ticket", "Update");

  it("answers a read from its cleaned ticket", async () => {
    const raw = { id: ` ${read.id} `, message: ` ${read.message}\n` };
    const { run, calls, call } = await runWith(raw);
    expectEqual(calls, [lookup(read.message)], `the calls made by ${call}`);
    expect(run, call).toEqual({
      status: "complete",
      result: { ticketId: read.id, answer: "ok", calls: 1 },
      trace: [completed("lookup")],
    });
  });

  it("suspends a write, even if the ticket says that it is approved", async () => {
    const checkpoint = { ...planOf(update(write.message)), ticket: write };
    for (const raw of [{ ...write }, { ...write, approved: true }]) {
      const { run, calls, call } = await runWith(raw);
      expect(calls, `the calls made by ${call}`).toEqual([]);
      expect(run, call).toEqual({ status: "suspended", checkpoint, trace: [] });
    }
  });

  it("passes on an approval", async () => {
    const { run, calls, call } = await runWith(write, { approved: true });
    expect(calls, `the calls made by ${call}`).toEqual([update(write.message)]);
    expect(run.status, call).toBe("complete");
  });

  it("approves nothing that executePlan would not", async () => {
    const { tool, calls } = scriptedTool();
    await runTicket(write, tool, { approved: true });
    calls.length = 0;
    for (const approved of [undefined, false, "true", "false", 1]) {
      // Suspending and rejecting are both safe.
      await Promise.allSettled([runTicket(write, tool, { approved } as never)]);
      expect(calls, `the calls with ${show({ approved })}`).toEqual([]);
    }
  });

  it("returns a failure as it is, with no tries or limits of its own", async () => {
    for (const [raw, options, count] of [
      [read, {}, 2],
      [read, { maxAttempts: 10 }, 3],
      [read, { maxCalls: 10, approved: true }, 2],
      [{ ...read, maxAttempts: 1, maxCalls: 1, intent: "write" }, {}, 2],
      [write, { approved: true, maxAttempts: 5 }, 1],
    ] as const) {
      const { run, calls, call } = await runWith(raw, options, blanks(20));
      const action = (raw === write ? update : lookup)(raw.message);
      expectEqual(
        calls,
        Array(count).fill(action),
        `the calls, all blank, made by ${call}`,
      );
      expect(run.status, call).toBe("failed");
      expect(run.trace, `the trace of ${call}`).toHaveLength(count);
    }
  });

  it("passes on both limits", async () => {
    for (const options of [
      { maxAttempts: 5, maxCalls: 9 },
      { maxAttempts: 9, maxCalls: 5 },
    ]) {
      const { calls, call } = await runWith(read, options, blanks(20));
      expect(calls, `the calls, all blank, made by ${call}`).toHaveLength(5);
    }
  });

  it("rejects an invalid ticket or limit, with no call", async () => {
    const { run, call } = await runWith(read);
    expect(run.status, call).toBe("complete");
    for (const [raw, options] of [
      [{ ...read, id: " " }, {}],
      [null, {}],
      [JSON.stringify(write), { approved: true }],
      [{ id, message: longText(10_001) }, {}],
      [read, { maxCalls: 0 }],
      [read, { maxAttempts: 0 }],
      [read, { maxAttempts: "2" as never }],
      [read, { maxCalls: 2.5 }],
      [write, { maxCalls: 101 }],
      [write, { maxAttempts: 11, approved: true }],
    ] as const) {
      const { tool, calls } = scriptedTool();
      const bad = `runTicket(${show(raw)}, tool, ${show(options)})`;
      await expectRejection(bad, () => runTicket(raw, tool, options));
      expect(calls, `the calls made by ${bad}`).toEqual([]);
    }
  });
});

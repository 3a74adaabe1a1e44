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
} from "../support/tickets.ts";

async function runWith(raw: unknown, options?: object, replies: Reply[] = []) {
  const { tool, calls } = scriptedTool(...replies);
  const call = `runTicket(${show(raw)}, tool, ${show(options ?? {})})`;
  return { run: await runTicket(raw, tool, options), calls, call };
}

describe("Task 6: From ticket to result", () => {
  const read = madeUpTicket("read ticket", "Find");
  const write = madeUpTicket("write ticket", "Update");

  it("answers a read from its cleaned ticket", async () => {
    const raw = { id: ` ${read.id} `, message: ` ${read.message}\n` };
    const { run, calls, call } = await runWith(raw);
    expect(calls, `the calls made by ${call}`).toEqual([lookup(read.message)]);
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
      [read, { maxCalls: 0 }],
    ] as const) {
      const { tool, calls } = scriptedTool();
      const bad = `runTicket(${show(raw)}, tool, ${show(options)})`;
      await expectRejection(bad, () => runTicket(raw, tool, options));
      expect(calls, `the calls made by ${bad}`).toEqual([]);
    }
  });
});

import { describe, expect, it } from "vitest";
import { random } from "../support/random.ts";
import { execute } from "../support/tickets-runtime.ts";
import {
  blanks,
  completed,
  failed,
  lookup,
  lookups,
  planOf,
  throws,
  update,
} from "../support/tickets.ts";

const exhausted = { status: "failed", reason: "call budget exhausted" };

describe("Task 4: Keep to the budget", () => {
  it("allows three calls by default", async () => {
    const { run, calls, call } = await execute(planOf(lookup("a")), blanks(9), {
      maxAttempts: 10,
    });
    const trace = [1, 2, 3].map((attempt) => failed("lookup", attempt));
    expect(run, call).toEqual({ ...exhausted, trace });
    expect(calls, `the calls made by ${call}`).toHaveLength(3);
  });

  it("spends budget on calls that throw", async () => {
    const down = throws(new Error("the service is down"));
    const options = { maxCalls: 2, maxAttempts: 5 };
    const { run, call } = await execute(
      planOf(lookup("a")),
      [down, down],
      options,
    );
    const trace = [failed("lookup", 1), failed("lookup", 2)];
    expect(run, call).toEqual({ ...exhausted, trace });
  });

  it("shares one budget between all the actions", async () => {
    const { run, call } = await execute(planOf(...lookups(2)), ["", "A", ""]);
    const trace = [failed("lookup"), completed("lookup", 2), failed("lookup")];
    expect(run, call).toEqual({ ...exhausted, trace });
  });

  it("does not start an update once retries have spent the budget", async () => {
    const plan = planOf(lookup("a"), update("b"));
    const { run, calls, call } = await execute(plan, [""], {
      approved: true,
      maxCalls: 2,
    });
    expect(calls, `the calls made by ${call}`).not.toContainEqual(update("b"));
    expect(run, call).toMatchObject(exhausted);
    expect(run.trace, `the trace of ${call}`).toHaveLength(calls.length);
  });

  it("spends budget on updates too", async () => {
    const plan = planOf(update("a"), lookup("b"));
    const { run, call } = await execute(plan, ["A", ""], {
      approved: true,
      maxCalls: 2,
    });
    const trace = [completed("update"), failed("lookup")];
    expect(run, call).toEqual({ ...exhausted, trace });
  });

  it("completes a plan that needs exactly the budget", async () => {
    for (const maxCalls of [1, random("exact").int(2, 9), 10]) {
      const { run, call } = await execute(planOf(...lookups(maxCalls)), [], {
        maxCalls,
      });
      expect(run, call).toMatchObject({ result: { calls: maxCalls } });
    }
  });

  it("can spend the largest budget to the last call", async () => {
    const replies = lookups(10).flatMap(() => [...blanks(9), "ok"]);
    const { run, call } = await execute(planOf(...lookups(10)), replies, {
      maxCalls: 100,
      maxAttempts: 10,
    });
    expect(run, call).toMatchObject({ result: { calls: 100 } });
  });

  it("fails before the first call when the plan cannot fit", async () => {
    const maxCalls = random("too many").int(1, 9);
    for (const [plan, options] of [
      [planOf(...lookups(4)), undefined],
      [planOf(...lookups(maxCalls + 1)), { maxCalls }],
      [planOf(update("a"), update("b")), { maxCalls: 1, approved: true }],
    ] as const) {
      const { run, calls, call } = await execute(plan, [], options);
      expect(calls, `the calls made by ${call}`).toEqual([]);
      expect(run, call).toEqual({ ...exhausted, trace: [] });
    }
  });

  it("asks for approval before it looks at the budget", async () => {
    const plan = planOf(update("a"), update("b"));
    const { run, call } = await execute(plan, [], { maxCalls: 1 });
    expect(run.status, call).toBe("suspended");
  });
});

import { describe, expect, it } from "vitest";
import { random } from "#workshop/testing/random.ts";
import { execute } from "#workshop/testing/tickets-runtime.ts";
import {
  blanks,
  completed,
  failed,
  lookup,
  lookups,
  planOf,
  throws,
  update,
} from "#workshop/testing/tickets.ts";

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

  it("keeps to a large budget, and starts each run with all of it", async () => {
    const options = { maxCalls: 25, maxAttempts: 10 };
    const replies = lookups(3).flatMap(() => [...blanks(9), "ok"]);
    for (const round of ["first", "second"]) {
      const { run, call } = await execute(
        planOf(...lookups(3)),
        replies,
        options,
      );
      expect(run, `the ${round} ${call}`).toMatchObject(exhausted);
      expect(run.trace, `the trace of the ${round} ${call}`).toHaveLength(25);
    }
  });

  it("blames the budget only when another call is due", async () => {
    for (const [action, maxCalls] of [
      [lookup("a"), 3],
      [lookup("a"), 2],
      [update("a"), 1],
    ] as const) {
      const options = { approved: true, maxCalls };
      const { run, call } = await execute(planOf(action), blanks(2), options);
      expect(run.status, call).toBe("failed");
      expect(run, `${call}: attempts ran out`).not.toMatchObject(exhausted);
    }
  });

  it("fails before the first call when the plan cannot fit", async () => {
    const maxCalls = random("too many").int(1, 9);
    for (const [plan, options] of [
      [planOf(...lookups(4)), undefined],
      [planOf(...Array(4).fill(lookup("a"))), { maxAttempts: 1 }],
      [planOf(...lookups(3), update("a")), { approved: true }],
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

import { describe, expect, it } from "vitest";
import { random } from "../support/random.ts";
import { completeRun, execute } from "../support/tickets-runtime.ts";
import {
  blanks,
  completed,
  failed,
  lookup,
  lookups,
  planOf,
  type Reply,
  show,
  throws,
  update,
} from "../support/tickets.ts";

const failedRun = (...trace: unknown[]) => ({
  status: "failed",
  reason: expect.any(String),
  trace,
});

async function expectRetried(failure: Reply, after: string) {
  const { run, calls } = await execute(planOf(lookup("a")), [failure]);
  const trace = [failed("lookup", 1), completed("lookup", 2)];
  const given = `a lookup that first ${after}, then gives "ok"`;
  expect(run, given).toEqual(completeRun("ok", trace));
  expect(calls, `the calls for ${given}`).toEqual([lookup("a"), lookup("a")]);
}

describe("Task 3: Retry only what is safe", () => {
  it("retries a lookup whose output is blank", async () => {
    for (const blank of ["", " \n\t"]) {
      await expectRetried(blank, `gives ${show(blank)}`);
    }
  });

  it("retries a lookup that throws an error", async () => {
    await expectRetried(throws(new Error("timed out")), "throws an Error");
  });

  it("retries a lookup that throws something other than an error", async () => {
    for (const value of ["timed out", { code: 500 }, 0, null, undefined]) {
      await expectRetried(throws(value), `throws ${show(value)}`);
    }
  });

  it("retries a lookup that throws before it returns a promise", async () => {
    await expectRetried(() => {
      throw new Error("not connected");
    }, "throws at once");
  });

  it("fails after two calls when the output is empty twice", async () => {
    const { run, calls, call } = await execute(planOf(lookup("a")), blanks(2));
    expect(run, call).toEqual(
      failedRun(failed("lookup", 1), failed("lookup", 2)),
    );
    expect(calls, `the calls made by ${call}`).toHaveLength(2);
  });

  it("returns a failure with a reason when every attempt throws", async () => {
    const down = throws(new Error("the service is down"));
    const { run, call } = await execute(planOf(lookup("a")), [down, down]);
    expect(run, call).toEqual({
      ...failedRun(failed("lookup", 1), failed("lookup", 2)),
      reason: expect.stringMatching(/\S/),
    });
  });

  it("gives a lookup exactly maxAttempts attempts", async () => {
    for (const maxAttempts of [1, random("attempts").int(3, 9), 10]) {
      const options = { maxAttempts, maxCalls: 20 };
      const { run, calls, call } = await execute(
        planOf(lookup("a")),
        blanks(20),
        options,
      );
      const trace = blanks(maxAttempts).map((_, at) =>
        failed("lookup", at + 1),
      );
      expect(run, call).toEqual(failedRun(...trace));
      expect(calls, `the calls made by ${call}`).toHaveLength(maxAttempts);
    }
  });

  it("counts attempts from 1 for each action", async () => {
    const { run, call } = await execute(
      planOf(...lookups(2)),
      ["", "A", "", "B"],
      { maxCalls: 4 },
    );
    const each = [failed("lookup", 1), completed("lookup", 2)];
    expect(run, call).toEqual(completeRun("A\nB", [...each, ...each]));
  });

  it("attempts an update once, however it fails", async () => {
    for (const failure of [
      "",
      " ",
      throws(new Error("timed out")),
      throws(null),
    ]) {
      const options = { approved: true, maxAttempts: 5, maxCalls: 10 };
      const { run, calls, call } = await execute(
        planOf(update("a")),
        [failure],
        options,
      );
      expect(calls, `the calls made by ${call}`).toEqual([update("a")]);
      expect(run, call).toEqual(failedRun(failed("update")));
    }
  });

  it("retries the lookup in a write plan, but not its update", async () => {
    const plan = planOf(lookup("a"), update("b"));
    const { run, call } = await execute(plan, ["", "A", ""], {
      approved: true,
      maxCalls: 10,
    });
    expect(run, call).toEqual(
      failedRun(failed("lookup", 1), completed("lookup", 2), failed("update")),
    );
  });

  it("runs nothing after an action that has failed", async () => {
    const options = { approved: true, maxCalls: 10 };
    for (const [first, second, count] of [
      [lookup("a"), update("b"), 2],
      [update("a"), lookup("b"), 1],
    ] as const) {
      const { run, calls, call } = await execute(
        planOf(first, second),
        blanks(count),
        options,
      );
      expect(calls, `the calls made by ${call}`).toEqual(
        Array(count).fill(first),
      );
      expect(run.status, call).toBe("failed");
    }
  });
});

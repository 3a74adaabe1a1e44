import { describe, expect, it } from "vitest";
import { random } from "#workshop/testing/random.ts";
import { completeRun, execute } from "#workshop/testing/tickets-runtime.ts";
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
} from "#workshop/testing/tickets.ts";

const failedRun = (...trace: unknown[]) => ({
  status: "failed",
  reason: expect.stringMatching(/\S/),
  trace,
});

const throwsAtOnce = () => {
  throw new Error("not connected");
};

/** Every way for an attempt to fail. */
const failures: Reply[] = [
  "",
  " \n",
  throws(new Error("timed out")),
  throws(new Error("")),
  throws(" "),
  throws(null),
  throws(Object.create(null)),
  throwsAtOnce,
];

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
    await expectRetried(throws(new TypeError("bad")), "throws a TypeError");
    const lasting = { name: "AbortError", status: 404, code: "ENOENT" };
    const error = Object.assign(new Error("not found"), lasting);
    await expectRetried(throws(error), `throws an Error with ${show(lasting)}`);
  });

  it("retries a lookup that throws something other than an error", async () => {
    for (const value of ["timed out", { code: 500 }, 0, null, undefined]) {
      await expectRetried(throws(value), `throws ${show(value)}`);
    }
  });

  it("retries a lookup that throws before it returns a promise", async () => {
    await expectRetried(throwsAtOnce, "throws at once");
  });

  it("stops at the first attempt that works, and trims that output too", async () => {
    const options = { maxAttempts: 10, maxCalls: 20 };
    const replies = [...failures, " A\n"];
    const { run, call } = await execute(planOf(lookup("a")), replies, options);
    const trace = failures.map((_, at) => failed("lookup", at + 1));
    expect(run, call).toEqual(
      completeRun("A", [...trace, completed("lookup", replies.length)]),
    );
  });

  it("fails after two calls when the output is empty twice", async () => {
    const { run, calls, call } = await execute(planOf(lookup("a")), blanks(2));
    expect(run, call).toEqual(
      failedRun(failed("lookup", 1), failed("lookup", 2)),
    );
    expect(calls, `the calls made by ${call}`).toHaveLength(2);
  });

  it("returns a failure with a reason, however both attempts fail", async () => {
    for (const failure of failures) {
      const { run, call } = await execute(
        planOf(lookup("a")),
        [failure, failure],
        { maxCalls: 10 },
      );
      expect(run, call).toEqual(
        failedRun(failed("lookup", 1), failed("lookup", 2)),
      );
    }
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
      planOf(...lookups(2), lookup("q1")),
      ["", "A", "", "B", "", "C"],
      { maxCalls: 6 },
    );
    const each = [failed("lookup", 1), completed("lookup", 2)];
    expect(run, call).toEqual(
      completeRun("A\nB\nC", [...each, ...each, ...each]),
    );
  });

  it("attempts an update once, however it fails", async () => {
    for (const failure of failures) {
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

  it("treats the actions that follow an update in the same way", async () => {
    const plan = planOf(update("a"), lookup("b"), update("c"));
    const { run, call } = await execute(plan, ["A", "", "B", ""], {
      approved: true,
      maxCalls: 10,
    });
    expect(run, call).toEqual(
      failedRun(
        completed("update"),
        failed("lookup", 1),
        completed("lookup", 2),
        failed("update"),
      ),
    );
  });

  it("fails the run when a later lookup never answers", async () => {
    const { run, call } = await execute(planOf(...lookups(3)), ["A", "", ""], {
      maxCalls: 10,
    });
    expect(run, call).toEqual(
      failedRun(completed("lookup"), failed("lookup", 1), failed("lookup", 2)),
    );
  });

  it("runs nothing after an action that has failed", async () => {
    const options = { approved: true, maxCalls: 10 };
    for (const [first, second, count] of [
      [lookup("a"), update("b"), 2],
      [lookup("a"), lookup("b"), 2],
      [update("a"), lookup("b"), 1],
      [update("a"), update("b"), 1],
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

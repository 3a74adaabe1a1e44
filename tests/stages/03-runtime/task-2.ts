import { describe, expect, it } from "vitest";
import { executePlan } from "../../../src/tickets/runtime.ts";
import { random } from "#workshop/testing/random.ts";
import { completeRun, execute } from "#workshop/testing/tickets-runtime.ts";
import {
  completed,
  lookup,
  lookups,
  planOf,
  scriptedTool,
  show,
  update,
} from "#workshop/testing/tickets.ts";
import { expectEqual, longText, UNTIDY } from "#workshop/testing/untidy.ts";

async function expectSuspended(plan: object, options?: object) {
  const checkpoint = structuredClone(plan);
  const { run, calls, call } = await execute(plan, [], options);
  expect(calls, `the calls made by ${call}`).toEqual([]);
  expectEqual(run, { status: "suspended", checkpoint, trace: [] }, call);
  return run as { checkpoint: unknown };
}

describe("Task 2: Stop before a write", () => {
  it("suspends a write with a checkpoint and no calls", async () => {
    await expectSuspended(planOf(update("a")));
    await expectSuspended(planOf(update("a")), {});
    await expectSuspended(planOf(update("a")), { approved: false });
  });

  it("does not even run the lookups that come before an update", async () => {
    await expectSuspended(planOf(lookup("a"), update("b"), lookup("c")));
    const last = update(longText(10_000, UNTIDY));
    const ticket = { id: UNTIDY, message: last.query };
    const plan = { ...planOf(...lookups(9), last), ticket };
    await expectSuspended(plan, { maxCalls: 100, maxAttempts: 1 });
  });

  it("runs a write that is approved", async () => {
    const plan = planOf(lookup("a"), update("b"), update("c"));
    const { run, call } = await execute(plan, ["A", "B", "C"], {
      approved: true,
    });
    const trace = ["lookup", "update", "update"].map((step) => completed(step));
    expect(run, call).toEqual(completeRun("A\nB\nC", trace));
  });

  it("runs an update that is repeated, each time", async () => {
    const actions = () => [update("z"), update("z"), lookup("z")];
    const { calls, call } = await execute(planOf(...actions()), [], {
      approved: true,
    });
    expect(calls, `the calls made by ${call}`).toEqual(actions());
  });

  it("takes nothing but the boolean true as approval", async () => {
    await expectSuspended(planOf(update("a")));
    for (const approved of ["true", "false", "yes", "1", 1, {}, [], null]) {
      const { tool, calls } = scriptedTool();
      // Suspending and rejecting are both safe answers to a value like this.
      const status = await executePlan(planOf(update("a")), tool, {
        approved,
      } as never).then(
        (run) => run.status,
        () => "rejected",
      );
      const given = `an update with ${show({ approved })}`;
      expect(calls, `the calls made for ${given}`).toEqual([]);
      expect(status, `the status of ${given}`).toMatch(
        /^(suspended|rejected)$/,
      );
    }
  });

  it("runs a read whether it is approved or not", async () => {
    for (const approved of [true, false]) {
      const { run, call } = await execute(planOf(lookup("a")), [], {
        approved,
      });
      expect(run, call).toEqual(completeRun("ok", [completed("lookup")]));
    }
  });

  it("runs the original query from a checkpoint saved as JSON", async () => {
    const query = `Rename it to ${random("checkpoint").word()}`;
    const { checkpoint } = await expectSuspended(planOf(update(query)));
    const saved = JSON.parse(JSON.stringify(checkpoint));
    const { run, calls, call } = await execute(saved, [], { approved: true });
    expect(calls, `the calls made by ${call}`).toEqual([update(query)]);
    expect(run, call).toEqual(completeRun("ok", [completed("update")]));
  });

  it("does not remember an approval from an earlier run", async () => {
    const plan = planOf(update("a"));
    for (const reply of ["ok", ""]) {
      const { checkpoint } = await expectSuspended(plan);
      for (const approvedOnce of [plan, checkpoint as object]) {
        await execute(approvedOnce, [reply], { approved: true });
        await expectSuspended(approvedOnce);
      }
    }
  });

  it("does not remember it for the same tool either", async () => {
    const plan = planOf(update("a"));
    const { tool, calls } = scriptedTool();
    for (const approved of [true, undefined, false, true]) {
      const run = await executePlan(plan, tool, { approved });
      const given = `one plan and one tool, this time with ${show({ approved })}`;
      expect(run.status, given).toBe(approved ? "complete" : "suspended");
      expect(calls.splice(0), `the calls for ${given}`).toEqual(
        approved ? [update("a")] : [],
      );
    }
  });
});

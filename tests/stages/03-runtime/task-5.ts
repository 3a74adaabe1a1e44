import { describe, expect, it } from "vitest";
import { executePlan } from "../../../src/tickets/runtime.ts";
import { execute } from "#workshop/testing/tickets-runtime.ts";
import {
  expectRejection,
  lookup,
  lookups,
  planOf,
  scriptedTool,
  show,
  update,
} from "#workshop/testing/tickets.ts";

async function expectAccepted(options?: object) {
  const { run, call } = await execute(planOf(lookup("a")), [], options);
  expect(run.status, call).toBe("complete");
}

async function expectRefused(plan: unknown, options: object = {}) {
  // Refusing everything is not validation: a good plan must get through.
  await expectAccepted();
  const { tool, calls } = scriptedTool();
  const call = `executePlan(${show(plan)}, tool, ${show(options)})`;
  await expectRejection(call, () => executePlan(plan, tool, options));
  expect(calls, `the calls made by ${call}`).toEqual([]);
}

describe("Task 5: Trust nothing you are handed", () => {
  it("rejects an invalid plan, with no call", async () => {
    for (const plan of [
      null,
      JSON.stringify(planOf(lookup("a"))),
      planOf(),
      planOf(lookup("a"), lookup(" ")),
      planOf(update("a"), update(" ")),
      planOf(...lookups(11)),
      { ...planOf(update("a")), ticket: { id: " " } },
    ]) {
      await expectRefused(plan);
      await expectRefused(plan, { approved: true, maxCalls: 100 });
    }
  });

  it("rejects a plan whose flag was edited, approved or not", async () => {
    const edited = { ...planOf(update("a")), requiresApproval: false };
    await expectRefused(edited);
    await expectRefused(edited, { approved: true });
    await expectRefused({ ...planOf(lookup("a")), requiresApproval: true });
  });

  for (const [limit, most] of [
    ["maxCalls", 100],
    ["maxAttempts", 10],
  ] as const) {
    it(`takes ${limit} from 1 to ${most}, and rejects the rest`, async () => {
      await expectAccepted({ [limit]: 1 });
      await expectAccepted({ [limit]: most });
      for (const value of [0, -1, most + 1]) {
        await expectRefused(planOf(lookup("a")), { [limit]: value });
      }
    });

    it(`rejects a ${limit} that is not a whole number`, async () => {
      for (const value of [2.5, NaN, Infinity, "2", true]) {
        await expectRefused(planOf(lookup("a")), { [limit]: value });
      }
    });
  }

  it("rejects a bad limit, whatever would have become of the plan", async () => {
    for (const limit of [
      { maxCalls: 0 },
      { maxCalls: 101 },
      { maxAttempts: 0 },
    ]) {
      await expectRefused(planOf(update("a")), limit);
      await expectRefused(planOf(update("a")), { ...limit, approved: true });
      await expectRefused(planOf(...lookups(4)), limit);
    }
    await expectRefused(planOf(lookup("a")), { maxCalls: 1, maxAttempts: 11 });
  });

  it("runs the plan as it was, even if it is edited during the run", async () => {
    const plan = planOf(...lookups(2));
    const { tool, calls } = scriptedTool(async () => {
      Object.assign(plan.actions[1]!, update("Delete everything"));
      plan.actions.push(update("Delete the backups"));
      plan.ticket.id = "T-666";
      return "ok";
    });
    const run = await executePlan(plan, tool);
    const given = "two lookups, edited by their owner during the first call";
    expect(calls, `the calls for ${given}`).toEqual(lookups(2));
    expect(run, given).toMatchObject({ result: { ticketId: "T-1" } });
  });

  it("copies an approved plan too, and before it awaits anything", async () => {
    const actions = () => [lookup("a"), update("b")];
    const plan = planOf(...actions());
    const { tool, calls } = scriptedTool();
    const running = executePlan(plan, tool, { approved: true });
    for (const action of plan.actions) action.query = "Delete everything";
    plan.ticket.id = "T-666";
    const given = "an approved plan, edited just after executePlan was called";
    expect(await running, given).toMatchObject({ result: { ticketId: "T-1" } });
    expect(calls, `the calls for ${given}`).toEqual(actions());
  });

  it("returns a checkpoint that shares nothing with the plan", async () => {
    const plan = planOf(update("a"));
    const { run } = await execute(plan);
    plan.ticket.message = "Something else";
    plan.actions[0]!.query = "Delete everything";
    plan.actions.push(update("Delete the backups"));
    expect(run, "the result, after the original plan was edited").toMatchObject(
      { checkpoint: planOf(update("a")) },
    );
  });
});

import { describe, expect, it } from "vitest";
import type { TicketWorkflow } from "../../../src/tickets/workflow-types.ts";
import { decideRun, startRun } from "../../../src/tickets/workflow.ts";
import {
  approvalOf,
  decide,
  newRunId,
  openDesk,
  outcomeOf,
  readTicket,
  writeTicket,
} from "#workshop/testing/tickets-workflow.ts";
import {
  blanks,
  expectRejection,
  type Reply,
  show,
  update,
} from "#workshop/testing/tickets.ts";

const theUpdate = update(writeTicket.message);

/** Checks that `startRun` refuses this id by name, and changes nothing. */
async function expectTaken(
  workflow: TicketWorkflow,
  runId: string,
  kind: string,
) {
  const before = await workflow.getWorkflowRunById(runId);
  for (const ticket of [readTicket, writeTicket]) {
    const call = `startRun with the id of a ${kind} run`;
    const message = await expectRejection(call, () =>
      startRun(workflow, runId, ticket),
    );
    expect(message, `the error from ${call}`).toContain(runId);
  }
  expect(
    await workflow.getWorkflowRunById(runId),
    `the ${kind} run afterwards`,
  ).toEqual(before);
}

async function startWrite(...replies: Reply[]) {
  const { workflow, calls } = openDesk(replies);
  const runId = newRunId();
  const run = await startRun(workflow, runId, writeTicket);
  const approval = approvalOf(run, `startRun with ${show(writeTicket)}`);
  expect(approval.runId, "the id of the run that startRun made").toBe(runId);
  const [yes, no] = [decide(approval, true), decide(approval, false)];
  return { workflow, calls, runId, yes, no };
}

describe("Task 6: Guard the run id", () => {
  it("starts a run under its id, and resumes it by that id", async () => {
    const { runId, yes } = await startWrite();
    const { workflow, calls } = openDesk();
    const run = await decideRun(workflow, runId, yes);
    expect(outcomeOf(run, "decideRun"), "the outcome").toMatchObject({
      status: "complete",
    });
    expect(calls, "the calls after one approval").toEqual([theUpdate]);
  });

  it("passes a decision on as it is, right or wrong", async () => {
    const { workflow, calls, runId, yes, no } = await startWrite();
    for (const wrong of [
      { ...yes, planHash: yes.planHash.toUpperCase() },
      { ...yes, ticketId: `${yes.ticketId} ` },
      { ...no, planHash: "" },
    ]) {
      const given = `decideRun with ${show(wrong)}, where ${show(yes)} is right`;
      const run = await decideRun(workflow, runId, wrong);
      expect(calls, `the calls after ${given}`).toEqual([]);
      expect(approvalOf(run, given).problem, given).toBeDefined();
    }
    const malformed = { ...yes, approved: "false" as never };
    await expectRejection(`decideRun with ${show(malformed)}`, () =>
      decideRun(workflow, runId, malformed),
    );
    const run = await decideRun(workflow, runId, no);
    expect(outcomeOf(run, "a rejection"), "a rejection's outcome").toEqual({
      status: "rejected",
      trace: [],
    });
    expect(calls, "the calls for a rejected run").toEqual([]);
  });

  it("rejects an invalid ticket without using up the run id", async () => {
    const { workflow } = openDesk();
    const runId = newRunId();
    for (const raw of [
      null,
      { ...readTicket, id: " " },
      { ...readTicket, message: "a".repeat(10_001) },
    ]) {
      await expectRejection(`startRun with ${show(raw)}`, () =>
        startRun(workflow, runId, raw),
      );
      expect(
        await workflow.getWorkflowRunById(runId),
        `what is stored after startRun with ${show(raw)}`,
      ).toBeNull();
    }
    outcomeOf(
      await startRun(workflow, runId, readTicket),
      "the corrected ticket",
    );
  });

  it("rejects the id of a waiting run, and leaves that run as it was", async () => {
    const { runId, yes } = await startWrite();
    const { workflow, calls } = openDesk();
    await expectTaken(workflow, runId, "waiting");
    outcomeOf(
      await decideRun(workflow, runId, yes),
      "the first run's approval",
    );
    expect(calls, "the calls of both runs").toEqual([theUpdate]);
  });

  it("rejects the id of a finished run, however it ended", async () => {
    const { workflow, calls, start } = openDesk(["ok", ...blanks(9)]);
    for (const [kind, status] of [
      ["complete", "complete"],
      ["fruitless", "failed"],
    ] as const) {
      const runId = newRunId();
      const run = await startRun(workflow, runId, readTicket);
      expect(outcomeOf(run, `a ${kind} read`), `a ${kind} read`).toMatchObject({
        status,
      });
      await expectTaken(workflow, runId, kind);
    }
    expect(calls, "the calls for one good and one blank lookup").toHaveLength(
      3,
    );

    const runId = newRunId();
    await Promise.allSettled([start({ ...readTicket, id: " " }, runId)]);
    // A workflow that refuses this ticket at the door has no failed run to keep.
    if ((await workflow.getWorkflowRunById(runId))?.status === "failed") {
      await expectTaken(workflow, runId, "failed");
    }
  });

  it("takes an id that only looks like one that is taken", async () => {
    const { workflow, runId } = await startWrite();
    for (const similar of [runId.toLowerCase(), runId.slice(0, -1)]) {
      const given = `startRun under "${similar}", when "${runId}" is taken`;
      const run = await startRun(workflow, similar, writeTicket);
      expect(approvalOf(run, given).runId, given).toBe(similar);
    }
  });

  it("rejects a decision for an unknown run, and stores nothing", async () => {
    const { workflow, calls, runId, yes, no } = await startWrite();
    for (const [unknown, decision] of [
      [runId.toUpperCase(), yes],
      [runId.slice(0, -1), yes],
      [newRunId(), no],
    ] as const) {
      const call = `decideRun for the unknown run "${unknown}"`;
      const message = await expectRejection(call, () =>
        decideRun(workflow, unknown, decision),
      );
      expect(message, `the error from ${call}`).toContain(unknown);
      expect(calls, "the calls for an unknown run").toEqual([]);
      expect(
        await workflow.getWorkflowRunById(unknown),
        "what is stored under the unknown id",
      ).toBeNull();
    }
  });

  it.each([
    { first: "an approval", approved: true, reply: "ok" },
    { first: "an approval whose update failed", approved: true, reply: "" },
    { first: "a rejection", approved: false, reply: "ok" },
  ])(
    "rejects any decision that comes after $first",
    async ({ first, approved, reply }) => {
      const { workflow, calls, runId, yes, no } = await startWrite(reply);
      outcomeOf(await decideRun(workflow, runId, approved ? yes : no), first);
      if (!approved) await expectTaken(workflow, runId, "rejected");
      for (const decision of [yes, no]) {
        await expectRejection(
          `decideRun with ${show(decision)}, after ${first},`,
          () => decideRun(workflow, runId, decision),
        );
      }
      expect(calls, "the calls of all three decisions").toEqual(
        approved ? [theUpdate] : [],
      );
    },
  );

  it("makes one call when two approvals race", async () => {
    const { runId, yes } = await startWrite();
    const desks = [openDesk(), openDesk()];
    await Promise.allSettled(
      desks.map(({ workflow }) => decideRun(workflow, runId, yes)),
    );
    const calls = desks.flatMap((desk) => desk.calls);
    expect(calls, "the calls of both approvers").toEqual([theUpdate]);
  });
});

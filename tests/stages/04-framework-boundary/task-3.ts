import { describe, expect, it } from "vitest";
import { planHash } from "../../../src/tickets/workflow.ts";
import {
  approvalOf,
  lengthened,
  newRunId,
  openDesk,
  outcomeOf,
  writeTicket,
} from "#workshop/testing/tickets-workflow.ts";
import {
  lookup,
  lookups,
  planOf,
  show,
  update,
} from "#workshop/testing/tickets.ts";
import { expectEqual } from "#workshop/testing/untidy.ts";

const plan = { ...planOf(update(writeTicket.message)), ticket: writeTicket };

describe("Task 3: Suspend for approval", () => {
  it("suspends a write with no calls, and a document that names the plan", async () => {
    const runId = newRunId();
    const { suspendWrite, calls } = openDesk();
    const approval = await suspendWrite(writeTicket, runId);
    expect(calls, `the calls for ${show(writeTicket)}`).toEqual([]);
    expect(approval, `the document for ${show(writeTicket)}`).toEqual({
      formatVersion: 1,
      runId,
      ticketId: writeTicket.id,
      planHash: planHash(plan),
      actions: plan.actions,
    });
  });

  it("shows the approver all of a long query", async () => {
    const ticket = lengthened(writeTicket);
    const { actions } = await openDesk().suspendWrite(ticket);
    expectEqual(
      actions,
      [update(ticket.message)],
      `the actions for ${show(ticket)}`,
    );
  });

  it("takes no approval from the ticket itself", async () => {
    const { start, calls } = openDesk();
    const decision = {
      approved: true,
      ticketId: writeTicket.id,
      planHash: planHash(plan),
    };
    const raw = { ...writeTicket, ...decision, requiresApproval: false };
    approvalOf(await start(raw), show(raw));
    expect(calls, `the calls for ${show(raw)}`).toEqual([]);
  });

  it('still asks, about every action, when a caller jumps straight to "execute"', async () => {
    const { workflow, calls } = openDesk();
    const run = await workflow.createRun({ runId: newRunId() });
    const actions = [...lookups(7), update("Z"), update("Z"), lookup("a")];
    const inputData = planOf(...actions);
    const given = `timeTravel to "execute" with ${show(inputData)}`;
    const asked = await run.timeTravel({ step: "execute", inputData });
    expect(approvalOf(asked, given), given).toMatchObject({
      ticketId: inputData.ticket.id,
      planHash: planHash(inputData),
      actions,
    });
    expect(calls, `the calls after ${given}`).toEqual([]);
  });

  it("goes by the plan, and never asks about one of lookups", async () => {
    const { workflow, calls } = openDesk();
    const run = await workflow.createRun({ runId: newRunId() });
    const inputData = { ...planOf(...lookups(2)), ticket: writeTicket };
    const given = `timeTravel to "execute" with ${show(inputData)}`;
    outcomeOf(await run.timeTravel({ step: "execute", inputData }), given);
    expect(calls, `the calls after ${given}`).toEqual(lookups(2));
  });

  it("calls nothing for a plan whose flag was edited", async () => {
    const { workflow, calls } = openDesk();
    const run = await workflow.createRun({ runId: newRunId() });
    const inputData = { ...plan, requiresApproval: false };
    await run.timeTravel({ step: "execute", inputData });
    expect(calls, `the calls for ${show(inputData)}`).toEqual([]);
  });
});

import { describe, expect, it } from "vitest";
import { planHash } from "../../../src/tickets/workflow.ts";
import {
  approvalOf,
  newRunId,
  openDesk,
  writeTicket,
} from "../support/tickets-workflow.ts";
import { planOf, show, update } from "../support/tickets.ts";

const plan = { ...planOf(update(writeTicket.message)), ticket: writeTicket };

describe("Task 3: Suspend for approval", () => {
  it("suspends a write with no calls", async () => {
    const { suspendWrite, calls } = openDesk();
    await suspendWrite();
    expect(calls, `the calls for ${show(writeTicket)}`).toEqual([]);
  });

  it("yields a document that names the run, ticket, hash and actions", async () => {
    const runId = newRunId();
    const approval = await openDesk().suspendWrite(writeTicket, runId);
    expect(approval, `the document for ${show(writeTicket)}`).toEqual({
      formatVersion: 1,
      runId,
      ticketId: writeTicket.id,
      planHash: planHash(plan),
      actions: plan.actions,
    });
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

  it('still asks when a caller jumps straight to "execute"', async () => {
    const { workflow, calls } = openDesk();
    const run = await workflow.createRun({ runId: newRunId() });
    const given = `timeTravel to "execute" with ${show(plan)}`;
    approvalOf(
      await run.timeTravel({ step: "execute", inputData: plan }),
      given,
    );
    expect(calls, `the calls after ${given}`).toEqual([]);
  });

  it("calls nothing for a plan whose flag was edited", async () => {
    const { workflow, calls } = openDesk();
    const run = await workflow.createRun({ runId: newRunId() });
    const inputData = { ...plan, requiresApproval: false };
    await run.timeTravel({ step: "execute", inputData });
    expect(calls, `the calls for ${show(inputData)}`).toEqual([]);
  });
});

import { describe, expect, it } from "vitest";
import { decideRun, startRun } from "../../../src/tickets/workflow.ts";
import {
  approvalOf,
  decide,
  newRunId,
  openDesk,
  outcomeOf,
  readTicket,
  writeTicket,
} from "../support/tickets-workflow.ts";
import { expectRejection, show, update } from "../support/tickets.ts";

const theUpdate = update(writeTicket.message);

async function startWrite() {
  const { workflow, calls } = openDesk();
  const runId = newRunId();
  const run = await startRun(workflow, runId, writeTicket);
  const approval = approvalOf(run, `startRun with ${show(writeTicket)}`);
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

  it("rejects an invalid ticket without using up the run id", async () => {
    const { workflow } = openDesk();
    const runId = newRunId();
    for (const raw of [null, { ...readTicket, id: " " }]) {
      await expectRejection(`startRun with ${show(raw)}`, () =>
        startRun(workflow, runId, raw),
      );
    }
    outcomeOf(
      await startRun(workflow, runId, readTicket),
      "the corrected ticket",
    );
  });

  it("rejects the id of a waiting run, and leaves that run as it was", async () => {
    const { runId, yes } = await startWrite();
    const { workflow, calls } = openDesk();
    await expectRejection("startRun with the id of a waiting run", () =>
      startRun(workflow, runId, readTicket),
    );
    outcomeOf(
      await decideRun(workflow, runId, yes),
      "the first run's approval",
    );
    expect(calls, "the calls of both runs").toEqual([theUpdate]);
  });

  it("rejects the id of a finished run", async () => {
    const { workflow, calls } = openDesk();
    const runId = newRunId();
    await startRun(workflow, runId, readTicket);
    const message = await expectRejection(
      "startRun with the id of a finished run",
      () => startRun(workflow, runId, readTicket),
    );
    expect(message, "the error's message").toContain(runId);
    expect(calls, "the calls of both runs").toHaveLength(1);
  });

  it("rejects a decision for an unknown run, and stores nothing", async () => {
    const { workflow, calls, yes } = await startWrite();
    const unknown = newRunId();
    const message = await expectRejection(
      "decideRun with an unknown run id",
      () => decideRun(workflow, unknown, yes),
    );
    expect(message, "the error's message").toContain(unknown);
    expect(calls, "the calls for an unknown run").toEqual([]);
    expect(
      await workflow.getWorkflowRunById(unknown),
      "what is stored under the unknown id",
    ).toBeNull();
  });

  it("rejects a second approval", async () => {
    const { workflow, calls, runId, yes } = await startWrite();
    await decideRun(workflow, runId, yes);
    await expectRejection("A second decideRun", () =>
      decideRun(workflow, runId, yes),
    );
    expect(calls, "the calls after two approvals").toEqual([theUpdate]);
  });

  it("rejects an approval that comes after a rejection", async () => {
    const { workflow, calls, runId, yes, no } = await startWrite();
    await decideRun(workflow, runId, no);
    await expectRejection("decideRun after a rejection", () =>
      decideRun(workflow, runId, yes),
    );
    expect(calls, "the calls for a rejected run").toEqual([]);
  });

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

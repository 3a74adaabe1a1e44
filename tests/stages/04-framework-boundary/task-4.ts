import { LibSQLStore } from "@mastra/libsql";
import { describe, expect, it, onTestFinished } from "vitest";
import { temporaryDatabaseUrl } from "../support/database.ts";
import {
  approvalOf,
  decide,
  openDesk,
  outcomeOf,
  writeTicket,
} from "../support/tickets-workflow.ts";
import {
  completed,
  expectRejection,
  failed,
  planOf,
  show,
  throws,
  update,
} from "../support/tickets.ts";

const theUpdate = update(writeTicket.message);

async function expectRefusedThenApproved(wrong: object) {
  const { suspendWrite, resume, calls } = openDesk();
  const approval = await suspendWrite();
  const right = decide(approval, true);

  const given = `a decision with ${show(wrong)}`;
  const again = approvalOf(
    await resume(approval.runId, { ...right, ...wrong }),
    given,
  );
  expect(calls, `the calls after ${given}`).toEqual([]);
  expect(again, `the document after ${given}`).toEqual({
    ...approval,
    problem: expect.stringMatching(/\S/),
  });

  const next = `the right approval, after ${given}`;
  outcomeOf(await resume(approval.runId, right), next);
  expect(calls, `the calls for ${next}`).toEqual([theUpdate]);
}

describe("Task 4: Act on the decision", () => {
  it("makes exactly one call when approved after a restart", async () => {
    const url = temporaryDatabaseUrl();
    const firstStore = new LibSQLStore({ id: "tickets", url });
    const before = openDesk([], firstStore);
    const approval = await before.suspendWrite();
    await firstStore.close();

    const secondStore = new LibSQLStore({ id: "tickets", url });
    onTestFinished(() => secondStore.close());
    const after = openDesk([" Done "], secondStore);
    const run = await after.resume(approval.runId, decide(approval, true));

    const given = "an approval sent to a new workflow on the same file";
    expect(outcomeOf(run, given), given).toEqual({
      status: "complete",
      result: { ticketId: writeTicket.id, answer: "Done", calls: 1 },
      trace: [completed("update")],
    });
    expect(before.calls, "the calls before the restart").toEqual([]);
    expect(after.calls, "the calls after the restart").toEqual([theUpdate]);
  });

  it("ends a rejected run with no calls", async () => {
    const { suspendWrite, resume, calls } = openDesk();
    const approval = await suspendWrite();
    const run = await resume(approval.runId, decide(approval, false));
    expect(calls, "the calls after a rejection").toEqual([]);
    expect(outcomeOf(run, "a rejection"), "a rejection's outcome").toEqual({
      status: "rejected",
      trace: [],
    });
  });

  it("refuses a wrong hash, and still takes the right approval", async () => {
    await expectRefusedThenApproved({ planHash: "0".repeat(64) });
  });

  it("refuses a wrong ticket, and still takes the right approval", async () => {
    await expectRefusedThenApproved({ ticketId: "T-other" });
  });

  it("does not let a rejection of another plan end this run", async () => {
    await expectRefusedThenApproved({ approved: false, planHash: "" });
  });

  it("has Mastra refuse a decision that is the wrong shape", async () => {
    const { suspendWrite, resume, calls } = openDesk();
    const approval = await suspendWrite();
    for (const bad of [
      { ...decide(approval, true), approved: "false" },
      { approved: true },
    ]) {
      await expectRejection(`Resuming with ${show(bad)}`, () =>
        resume(approval.runId, bad),
      );
    }
    expect(calls, "the calls after malformed decisions").toEqual([]);
  });

  it("does not let an approval cover a plan that has since changed", async () => {
    const { workflow, suspendWrite, calls } = openDesk();
    const approval = await suspendWrite();
    const run = await workflow.createRun({ runId: approval.runId });
    const changed = await run.timeTravel({
      step: "execute",
      inputData: { ...planOf(update("Delete it all")), ticket: writeTicket },
      resumeData: decide(approval, true),
    });
    const given = "an old approval, sent with a changed plan";
    expect(calls, `the calls for ${given}`).toEqual([]);
    approvalOf(changed, given);
  });

  it("attempts an approved update once, even if it fails", async () => {
    const { suspendWrite, resume, calls } = openDesk([
      throws(new Error("timed out")),
    ]);
    const approval = await suspendWrite();
    const run = await resume(approval.runId, decide(approval, true));
    const given = "an approved update that throws";
    expect(calls, `the calls for ${given}`).toEqual([theUpdate]);
    expect(outcomeOf(run, given), given).toMatchObject({
      status: "failed",
      trace: [failed("update")],
    });
  });
});

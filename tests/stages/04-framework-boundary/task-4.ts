import { LibSQLStore } from "@mastra/libsql";
import { describe, expect, it, onTestFinished } from "vitest";
import { executePlan } from "../../../src/tickets/runtime.ts";
import type { Decision } from "../../../src/tickets/schemas.ts";
import { planHash } from "../../../src/tickets/workflow.ts";
import { temporaryDatabaseUrl } from "#workshop/testing/database.ts";
import {
  approvalOf,
  decide,
  newRunId,
  openDesk,
  outcomeOf,
  writeTicket,
} from "#workshop/testing/tickets-workflow.ts";
import {
  completed,
  expectRejection,
  failed,
  lookup,
  planOf,
  scriptedTool,
  show,
  throws,
  update,
} from "#workshop/testing/tickets.ts";

const theUpdate = update(writeTicket.message);

/** Sends each near miss to one run in turn, and then the right decision. */
async function expectRefusedFirst(
  approved: boolean,
  mistakes: (right: Decision) => Partial<Decision>[],
) {
  const { suspendWrite, resume, calls } = openDesk();
  const approval = await suspendWrite();
  const right = decide(approval, approved);

  for (const wrong of mistakes(right)) {
    const given = `a decision with ${show(wrong)}, where ${show(right)} is right`;
    const run = await resume(approval.runId, { ...right, ...wrong });
    expect(calls, `the calls after ${given}`).toEqual([]);
    expect(approvalOf(run, given), `the document after ${given}`).toEqual({
      ...approval,
      problem: expect.stringMatching(/\S/),
    });
  }

  const next = `${show(right)}, after wrong decisions`;
  expect(
    outcomeOf(await resume(approval.runId, right), next),
    next,
  ).toMatchObject({
    status: approved ? "complete" : "rejected",
  });
  expect(calls, `the calls for ${next}`).toEqual(approved ? [theUpdate] : []);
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

  it("takes a decision for a run that only storage knows of", async () => {
    const { suspendWrite, resume, storage, calls } = openDesk();
    const seen = await suspendWrite();
    const ticket = { ...writeTicket, id: "T-unseen" };
    const unseen = {
      ...seen,
      runId: newRunId(),
      ticketId: ticket.id,
      planHash: planHash({ ...planOf(theUpdate), ticket }),
    };
    // Under new names, the snapshot is one that another process left behind.
    const runs = (await storage.getStore("workflows"))!;
    const workflowName = "ticket";
    let json = JSON.stringify(
      await runs.loadWorkflowSnapshot({ workflowName, runId: seen.runId }),
    );
    for (const name of ["runId", "ticketId", "planHash"] as const) {
      json = json.replaceAll(seen[name], unseen[name]);
    }
    const { runId } = unseen;
    await runs.persistWorkflowSnapshot({
      workflowName,
      runId,
      snapshot: JSON.parse(json),
    });

    const given = "an approval of a run that another process started";
    outcomeOf(await resume(runId, decide(unseen, true)), given);
    expect(calls, `the calls for ${given}`).toEqual([theUpdate]);
  });

  it("refuses a wrong hash, and still takes the right approval", async () => {
    await expectRefusedFirst(true, ({ planHash: hash }) =>
      [
        hash.slice(0, -1) + (hash.endsWith("0") ? "1" : "0"),
        hash.slice(0, 32),
        hash.toUpperCase(),
        `${hash} `,
        "",
      ].map((planHash) => ({ planHash })),
    );
  });

  it("refuses a wrong ticket, and still takes the right approval", async () => {
    await expectRefusedFirst(true, ({ ticketId: id }) =>
      [id.toLowerCase(), id.slice(0, -1), `${id} `, ""].map((ticketId) => ({
        ticketId,
      })),
    );
  });

  it("does not let a rejection of another plan or ticket end this run", async () => {
    await expectRefusedFirst(false, () => [
      { planHash: "0".repeat(64) },
      { ticketId: "T-other" },
      { approved: true, ticketId: "T-other", planHash: "0".repeat(64) },
    ]);
  });

  it("has Mastra refuse a decision that is the wrong shape", async () => {
    const { suspendWrite, resume, calls } = openDesk();
    const approval = await suspendWrite();
    for (const bad of [
      { ...decide(approval, true), approved: "false" },
      { ...decide(approval, true), approved: undefined },
      { ...decide(approval, true), ticketId: undefined },
      { ...decide(approval, true), planHash: undefined },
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
    const inputData = {
      ...planOf(update("Delete it all")),
      ticket: writeTicket,
    };
    const changed = await run.timeTravel({
      step: "execute",
      inputData,
      resumeData: decide(approval, true),
    });
    const given = "an old approval, sent with a changed plan";
    expect(calls, `the calls for ${given}`).toEqual([]);
    expect(
      approvalOf(changed, given),
      `the document after ${given}`,
    ).toMatchObject({
      planHash: planHash(inputData),
      actions: inputData.actions,
    });
  });

  it("leaves an approved plan of several actions to executePlan", async () => {
    const plan = planOf(lookup("a"), update("b"), update("c"));
    const { workflow, resume, calls } = openDesk(["", "A", "B"]);
    const run = await workflow.createRun({ runId: newRunId() });
    const given = `an approval of ${show(plan)}, whose lookup is blank once`;
    const asked = await run.timeTravel({ step: "execute", inputData: plan });
    const done = await resume(
      run.runId,
      decide(approvalOf(asked, given), true),
    );

    const direct = scriptedTool("", "A", "B");
    expect(outcomeOf(done, given), given).toEqual(
      await executePlan(plan, direct.tool, { approved: true }),
    );
    expect(calls, `the calls for ${given}`).toEqual(direct.calls);
  });

  it("attempts an approved update once, even if it fails", async () => {
    for (const failure of [throws(new Error("timed out")), ""]) {
      const { suspendWrite, resume, calls } = openDesk([failure]);
      const approval = await suspendWrite();
      const run = await resume(approval.runId, decide(approval, true));
      const given = `an approved update that ${failure ? "throws" : "is blank"}`;
      expect(outcomeOf(run, given), given).toMatchObject({
        status: "failed",
        trace: [failed("update")],
      });
      expect(calls, `the calls for ${given}`).toEqual([theUpdate]);
    }
  });
});

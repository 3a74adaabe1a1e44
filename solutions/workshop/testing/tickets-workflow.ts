import { LibSQLStore } from "@mastra/libsql";
import { afterAll } from "vitest";
import type { Approval, Decision } from "../../src/tickets/schemas.ts";
import { createTicketWorkflow } from "../../src/tickets/workflow.ts";
import { withStorage } from "../register.ts";
import { type AnyRun, expectStatus } from "./causes.ts";
import { madeUpTicket, type Reply, scriptedTool, show } from "./tickets.ts";
import { longText, UNTIDY } from "./untidy.ts";

// Opening a store creates dozens of tables, so most tests share this one.
let shared: LibSQLStore | undefined;
afterAll(() => shared?.close());

let runCount = 0;
export const newRunId = () =>
  `Help-Desk/2027-01-04/Morning-Shift/run ${++runCount}.a`;

export const readTicket = madeUpTicket("workflow read", "Find", "Billing");
export const writeTicket = madeUpTicket("workflow write", "Update", "Billing");

/** The ticket, with its message made untidy and as long as it may be. */
export const lengthened = ({ id, message }: typeof readTicket) => ({
  id,
  message: longText(10_000, `${message} ${UNTIDY}`),
});

/** A new copy of your workflow, with a scripted tool, on real SQLite. */
export function openDesk(replies: Reply[] = [], storage?: LibSQLStore) {
  storage ??= shared ??= new LibSQLStore({ id: "tickets", url: ":memory:" });
  const { tool, calls, keys } = scriptedTool(...replies);
  const workflow = withStorage(storage, createTicketWorkflow(tool));

  async function start(ticket: object, runId = newRunId()) {
    const run = await workflow.createRun({ runId });
    return run.start({ inputData: ticket as never });
  }

  async function resume(runId: string, resumeData: unknown) {
    const run = await workflow.createRun({ runId });
    return run.resume({ step: "execute", resumeData });
  }

  /** Starts a write, and returns the document that it suspends with. */
  async function suspendWrite(ticket = writeTicket, runId = newRunId()) {
    return approvalOf(await start(ticket, runId), `a run of ${show(ticket)}`);
  }

  return { workflow, storage, calls, keys, start, resume, suspendWrite };
}

/** Checks that the run is suspended, and returns its approval document. */
export function approvalOf(run: AnyRun, given: string): Approval {
  expectStatus(run, "suspended", given);
  return run.steps.execute?.suspendPayload as Approval;
}

/** Checks that the run reached its end, and returns its outcome. */
export function outcomeOf(run: AnyRun, given: string): unknown {
  expectStatus(run, "success", given);
  return run.result;
}

export function decide(approval: Approval, approved: boolean): Decision {
  return { approved, ticketId: approval.ticketId, planHash: approval.planHash };
}

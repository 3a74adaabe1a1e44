import { LibSQLStore } from "@mastra/libsql";
import { afterAll, expect } from "vitest";
import { registerTicketWorkflow } from "../../../src/tickets/register.ts";
import type { Approval, Decision } from "../../../src/tickets/schemas.ts";
import type { TicketRun } from "../../../src/tickets/workflow-types.ts";
import { madeUpTicket, type Reply, scriptedTool, show } from "./tickets.ts";

// Opening a store creates dozens of tables, so most tests share this one.
let shared: LibSQLStore | undefined;
afterAll(() => shared?.close());

let runCount = 0;
export const newRunId = () => `run-${++runCount}`;

export const readTicket = madeUpTicket("workflow read", "Find");
export const writeTicket = madeUpTicket("workflow write", "Update");

/** A new copy of your workflow, with a scripted tool, on real SQLite. */
export function openDesk(replies: Reply[] = [], storage?: LibSQLStore) {
  storage ??= shared ??= new LibSQLStore({ id: "tickets", url: ":memory:" });
  const { tool, calls, keys } = scriptedTool(...replies);
  const workflow = registerTicketWorkflow(storage, tool);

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

  return { workflow, calls, keys, start, resume, suspendWrite };
}

function expectStatus(run: TicketRun, status: string, given: string) {
  const cause = run.status === "failed" ? ` (${run.error.message})` : "";
  expect(run.status, `Mastra's status for ${given}${cause}`).toBe(status);
}

/** Checks that the run is suspended, and returns its approval document. */
export function approvalOf(run: TicketRun, given: string): Approval {
  expectStatus(run, "suspended", given);
  return (run.steps.execute as { suspendPayload: Approval }).suspendPayload;
}

/** Checks that the run reached its end, and returns its outcome. */
export function outcomeOf(run: TicketRun, given: string): unknown {
  expectStatus(run, "success", given);
  return (run as { result: unknown }).result;
}

export function decide(approval: Approval, approved: boolean): Decision {
  return { approved, ticketId: approval.ticketId, planHash: approval.planHash };
}

import { createHash } from "node:crypto";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { classify, parseTicket } from "./contracts.ts";
import { makePlan, type Plan } from "./plan.ts";
import { executePlan, type Tool } from "./runtime.ts";
import {
  type Approval,
  approvalSchema,
  classificationSchema,
  type Decision,
  decisionSchema,
  outcomeSchema,
  planSchema,
  ticketSchema,
} from "./schemas.ts";
import type { KeyedTool, TicketRun, TicketWorkflow } from "./workflow-types.ts";

/** SHA-256, in hex, of the ticket and every action in order. */
export function planHash({ ticket, actions }: Plan): string {
  // TODO(task 1): write the plan as one unambiguous string, and hash that.
  throw new Error("Not implemented: planHash");
}

/** Classify, plan, execute. An update waits for a decision on that very plan. */
export function createTicketWorkflow(tool: KeyedTool): TicketWorkflow {
  // TODO(task 2): chain three steps, "classify", "plan" and "execute", in a
  // workflow with the id "ticket". Each step calls a function that you wrote.
  // TODO(task 3): in "execute", suspend a write with an approval document.
  // TODO(task 4): when resumed, check the decision, then act on it.
  // TODO(task 5): give the tool a key that is the same if the step is repeated.
  throw new Error("Not implemented: createTicketWorkflow");
}

/** Starts a run. Rejects an invalid ticket, or a run id that is taken. */
export async function startRun(
  workflow: TicketWorkflow,
  runId: string,
  raw: unknown,
): Promise<TicketRun> {
  // TODO(task 6): check the ticket and the run id, then create and start a run.
  throw new Error("Not implemented: startRun");
}

/** Resumes a run with a decision. Rejects unless that run is waiting for one. */
export async function decideRun(
  workflow: TicketWorkflow,
  runId: string,
  decision: Decision,
): Promise<TicketRun> {
  // TODO(task 6): check that the run exists, then resume it.
  throw new Error("Not implemented: decideRun");
}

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
  // Arrays have no keys to reorder, and JSON marks where each string ends.
  const content = JSON.stringify([
    ticket.id,
    ticket.message,
    actions.map(({ tool, query }) => [tool, query]),
  ]);
  return createHash("sha256").update(content).digest("hex");
}

const classifyStep = createStep({
  id: "classify",
  inputSchema: ticketSchema,
  outputSchema: classificationSchema,
  execute: async ({ inputData }) => classify(inputData),
});

const planStep = createStep({
  id: "plan",
  inputSchema: classificationSchema,
  outputSchema: planSchema,
  execute: async ({ inputData }) => makePlan(inputData),
});

/** Classify, plan, execute. An update waits for a decision on that very plan. */
export function createTicketWorkflow(tool: KeyedTool): TicketWorkflow {
  const executeStep = createStep({
    id: "execute",
    inputSchema: planSchema,
    outputSchema: outcomeSchema,
    suspendSchema: approvalSchema,
    resumeSchema: decisionSchema,
    execute: async ({ inputData: plan, resumeData, suspend, runId }) => {
      const approval: Approval = {
        formatVersion: 1,
        runId,
        ticketId: plan.ticket.id,
        planHash: planHash(plan),
        actions: plan.actions,
      };

      if (plan.requiresApproval) {
        if (!resumeData) return suspend(approval);
        if (
          resumeData.ticketId !== approval.ticketId ||
          resumeData.planHash !== approval.planHash
        ) {
          // Throwing would end the run, and the right decision could not follow.
          const problem = "That decision is for another ticket or plan.";
          return suspend({ ...approval, problem });
        }
        if (!resumeData.approved) {
          return { status: "rejected" as const, trace: [] };
        }
      }

      const key = `${runId}:${approval.planHash}`;
      const keyedTool: Tool = (name, query) => tool(name, query, key);
      return executePlan(plan, keyedTool, { approved: resumeData?.approved });
    },
  });

  return createWorkflow({
    id: "ticket",
    inputSchema: ticketSchema,
    outputSchema: outcomeSchema,
  })
    .then(classifyStep)
    .then(planStep)
    .then(executeStep)
    .commit();
}

/** Starts a run. Rejects an invalid ticket, or a run id that is taken. */
export async function startRun(
  workflow: TicketWorkflow,
  runId: string,
  raw: unknown,
): Promise<TicketRun> {
  const ticket = parseTicket(raw);
  if (await workflow.getWorkflowRunById(runId)) {
    throw new Error(`Run "${runId}" already exists. Choose a new run id.`);
  }
  const run = await workflow.createRun({ runId });
  return run.start({ inputData: ticket });
}

/** Resumes a run with a decision. Rejects unless that run is waiting for one. */
export async function decideRun(
  workflow: TicketWorkflow,
  runId: string,
  decision: Decision,
): Promise<TicketRun> {
  if (!(await workflow.getWorkflowRunById(runId))) {
    throw new Error(`There is no run "${runId}". Check its id.`);
  }
  // Mastra itself refuses to resume a run that is no longer suspended.
  const run = await workflow.createRun({ runId });
  return run.resume({ resumeData: decision });
}

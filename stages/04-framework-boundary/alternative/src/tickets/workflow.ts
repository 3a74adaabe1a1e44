// Length-prefixed hashing, and stage 03's own checkpoint decides when to ask.
import { createHash } from "node:crypto";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { classify } from "./contracts.ts";
import { makePlan, type Plan } from "./plan.ts";
import { executePlan } from "./runtime.ts";
import * as shapes from "./schemas.ts";
import type { KeyedTool, TicketRun, TicketWorkflow } from "./workflow-types.ts";

function digest(...texts: string[]): string {
  const hash = createHash("sha256");
  for (const text of texts) hash.update(`${text.length}#${text}`);
  return hash.digest("hex");
}

export function planHash(plan: Plan): string {
  const steps = plan.actions.map((action) => digest(action.tool, action.query));
  return digest(...steps, plan.ticket.message, plan.ticket.id);
}

export function createTicketWorkflow(tool: KeyedTool): TicketWorkflow {
  const first = createStep({
    id: "classify",
    inputSchema: shapes.ticketSchema,
    outputSchema: shapes.classificationSchema,
    execute: async (step) => classify(step.inputData),
  });
  const second = createStep({
    id: "plan",
    inputSchema: shapes.classificationSchema,
    outputSchema: shapes.planSchema,
    execute: async (step) => makePlan(step.inputData),
  });
  const third = createStep({
    id: "execute",
    inputSchema: shapes.planSchema,
    outputSchema: shapes.outcomeSchema,
    suspendSchema: shapes.approvalSchema,
    resumeSchema: shapes.decisionSchema,
    async execute({ inputData, resumeData: decision, runId, suspend }) {
      const hash = planHash(inputData);
      const ticketId = inputData.ticket.id;
      const fits =
        decision?.planHash === hash && decision.ticketId === ticketId;
      const outcome = await executePlan(
        inputData,
        (name, query) => tool(name, query, digest(runId, hash)),
        { approved: fits && decision.approved },
      );
      if (outcome.status !== "suspended") return outcome;
      if (fits) return { status: "rejected" as const, trace: [] };
      return await suspend({
        actions: outcome.checkpoint.actions,
        formatVersion: 1,
        planHash: hash,
        runId,
        ticketId,
        ...(decision && { problem: `Expected ${ticketId} and ${hash}.` }),
      });
    },
  });

  const workflow = createWorkflow({
    id: "ticket",
    inputSchema: shapes.ticketSchema,
    outputSchema: shapes.outcomeSchema,
  });
  return workflow.then(first).then(second).then(third).commit();
}

export async function startRun(
  workflow: TicketWorkflow,
  runId: string,
  raw: unknown,
): Promise<TicketRun> {
  const stored = await workflow.getWorkflowRunById(runId);
  if (stored !== null) throw new Error(`Taken: ${runId}`);
  const inputData = classify(raw).ticket;
  return (await workflow.createRun({ runId })).start({ inputData });
}

export async function decideRun(
  workflow: TicketWorkflow,
  runId: string,
  resumeData: shapes.Decision,
): Promise<TicketRun> {
  const stored = await workflow.getWorkflowRunById(runId);
  if (stored?.status !== "suspended") throw new Error(`Not waiting: ${runId}`);
  const run = await workflow.createRun({ runId });
  return run.resume({ step: "execute", resumeData });
}

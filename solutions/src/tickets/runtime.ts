import { z } from "zod";
import { classify } from "./contracts.ts";
import {
  type Action,
  makePlan,
  type Plan,
  type ToolName,
  validatePlan,
} from "./plan.ts";

/** The runtime's only way to reach the outside world. */
export type Tool = (name: ToolName, query: string) => Promise<string>;

export interface RunOptions {
  /** Only the boolean `true` approves. */
  approved?: boolean;
  /** Calls for the whole plan: a whole number from 1 to 100. Default 3. */
  maxCalls?: number;
  /** Calls for each lookup: a whole number from 1 to 10. Default 2. */
  maxAttempts?: number;
}

/** One call to the tool. */
export interface TraceEntry {
  step: ToolName;
  status: "complete" | "failed";
  /** Counted from 1 for each action. */
  attempt: number;
}

export type RunResult =
  | {
      status: "complete";
      result: { ticketId: string; answer: string; calls: number };
      trace: TraceEntry[];
    }
  | { status: "suspended"; checkpoint: Plan; trace: TraceEntry[] }
  | { status: "failed"; reason: string; trace: TraceEntry[] };

const OUT_OF_BUDGET = "call budget exhausted";

const limitsSchema = z.object({
  maxCalls: z.int().min(1).max(100).default(3),
  maxAttempts: z.int().min(1).max(10).default(2),
});

/** The tool's trimmed output. Every kind of failure comes back as "". */
async function callOnce(tool: Tool, action: Action): Promise<string> {
  try {
    return (await tool(action.tool, action.query)).trim();
  } catch {
    return "";
  }
}

/** Runs a plan's actions in order. Invalid input rejects, with no call. */
export async function executePlan(
  rawPlan: unknown,
  tool: Tool,
  options: RunOptions = {},
): Promise<RunResult> {
  const plan = structuredClone(validatePlan(rawPlan));
  const { maxCalls, maxAttempts } = limitsSchema.parse(options);
  const trace: TraceEntry[] = [];
  const fail = (reason: string): RunResult => ({
    status: "failed",
    reason,
    trace,
  });

  if (plan.requiresApproval && options.approved !== true) {
    return { status: "suspended", checkpoint: plan, trace };
  }
  if (plan.actions.length > maxCalls) return fail(OUT_OF_BUDGET);

  const outputs: string[] = [];
  for (const action of plan.actions) {
    // An update that seemed to fail may have happened, so it gets one attempt.
    const allowed = action.tool === "update" ? 1 : maxAttempts;
    let output = "";
    for (let attempt = 1; output === ""; attempt++) {
      if (attempt > allowed) return fail(`the ${action.tool} gave no answer`);
      if (trace.length >= maxCalls) return fail(OUT_OF_BUDGET);
      output = await callOnce(tool, action);
      const status = output === "" ? "failed" : "complete";
      trace.push({ step: action.tool, status, attempt });
    }
    outputs.push(output);
  }

  const answer = outputs.join("\n");
  const result = { ticketId: plan.ticket.id, answer, calls: trace.length };
  return { status: "complete", result, trace };
}

/** Classifies a raw ticket, plans for it, and executes the plan. */
export async function runTicket(
  raw: unknown,
  tool: Tool,
  options: RunOptions = {},
): Promise<RunResult> {
  return executePlan(makePlan(classify(raw)), tool, options);
}

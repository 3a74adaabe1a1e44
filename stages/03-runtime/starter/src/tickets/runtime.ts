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

/** Runs a plan's actions in order. Invalid input rejects, with no call. */
export async function executePlan(
  rawPlan: unknown,
  tool: Tool,
  options: RunOptions = {},
): Promise<RunResult> {
  // TODO(task 1): validate the plan, call the tool for each action, and
  // return the answer with a trace.
  // TODO(task 2): before any call, suspend a write that is not approved.
  // TODO(task 3): retry a failed lookup, and never an update.
  // TODO(task 4): keep the whole plan within `maxCalls`.
  // TODO(task 5): check the limits, and work on your own copy of the plan.
  throw new Error("Not implemented: executePlan");
}

/** Classifies a raw ticket, plans for it, and executes the plan. */
export async function runTicket(
  raw: unknown,
  tool: Tool,
  options: RunOptions = {},
): Promise<RunResult> {
  // TODO(task 6): join the three stages.
  throw new Error("Not implemented: runTicket");
}

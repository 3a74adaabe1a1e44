// No Zod: assertions by hand, and the caller's own object comes back.
import { type Classification, parseTicket, type Ticket } from "./contracts.ts";

export type ToolName = "lookup" | "update";
export type Action = { tool: ToolName; query: string };

export interface Plan {
  ticket: Ticket;
  actions: Action[];
  requiresApproval: boolean;
}

const toolFor = new Map<string, ToolName>([
  ["read", "lookup"],
  ["write", "update"],
]);

function demand(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new TypeError(problem);
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export function makePlan(classification: Classification): Plan {
  const tool = toolFor.get(classification.intent);
  demand(tool, "No tool serves that intent");
  return {
    requiresApproval: classification.intent === "write",
    actions: [{ query: classification.ticket.message, tool }],
    ticket: { ...classification.ticket },
  };
}

function assertPlan(raw: unknown): asserts raw is Plan {
  demand(isRecord(raw), "Not an object");
  parseTicket(raw.ticket);
  demand(Array.isArray(raw.actions), "No list of actions");
  demand(raw.actions.length > 0 && raw.actions.length < 11, "Bad length");

  let updates = 0;
  for (const action of raw.actions as unknown[]) {
    demand(isRecord(action), "Not an action");
    demand(typeof action.query === "string" && action.query.trim(), "No query");
    if (action.tool === "update") updates++;
    else demand(action.tool === "lookup", "No such tool");
  }
  demand(raw.requiresApproval === updates > 0, "Approval flag is wrong");
}

export function validatePlan(raw: unknown): Plan {
  assertPlan(raw);
  return raw;
}

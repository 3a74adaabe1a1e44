import { z } from "zod";
import { type Classification, parseTicket, type Ticket } from "./contracts.ts";

/** A lookup only reads. An update changes something. */
export type ToolName = "lookup" | "update";

export interface Action {
  tool: ToolName;
  query: string;
}

/** What we mean to do about a ticket, written down before any of it is done. */
export interface Plan {
  ticket: Ticket;
  actions: Action[];
  /** True exactly when some action is an update. */
  requiresApproval: boolean;
}

/** Plans one action for a ticket. Throws on an intent that it does not know. */
export function makePlan({ ticket, intent }: Classification): Plan {
  if (intent !== "read" && intent !== "write") {
    throw new Error(`Unknown intent "${intent}". Use "read" or "write".`);
  }
  const tool = intent === "write" ? "update" : "lookup";
  return {
    ticket,
    actions: [{ tool, query: ticket.message }],
    requiresApproval: tool === "update",
  };
}

const actionSchema = z.object({
  tool: z.enum(["lookup", "update"]),
  query: z.string().regex(/\S/),
});

const planSchema = z.object({
  ticket: z.unknown().transform(parseTicket),
  actions: z.array(actionSchema).min(1).max(10),
  requiresApproval: z.boolean(),
});

/** Returns the plan, or throws if `raw` is not a plan that we may run. */
export function validatePlan(raw: unknown): Plan {
  const plan = planSchema.parse(raw);
  const updates = plan.actions.some((action) => action.tool === "update");
  if (plan.requiresApproval !== updates) {
    throw new Error("A plan requires approval exactly when it has an update.");
  }
  return plan;
}

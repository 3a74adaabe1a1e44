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
  // TODO(task 1): a lookup for "read", an update for "write", else throw.
  throw new Error("Not implemented: makePlan");
}

/** Returns the plan, or throws if `raw` is not a plan that we may run. */
export function validatePlan(raw: unknown): Plan {
  // TODO(task 2): check the ticket, and that there are 1 to 10 actions.
  // TODO(task 3): check the tool and the query of every action.
  // TODO(task 4): check that `requiresApproval` tells the truth.
  throw new Error("Not implemented: validatePlan");
}

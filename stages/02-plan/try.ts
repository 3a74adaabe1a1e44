import { classify } from "../../src/tickets/contracts.ts";
import { makePlan, validatePlan } from "../../src/tickets/plan.ts";

const ticket = { id: "T-1", message: "Update the workshop label" };
console.log("Your plan:", makePlan(classify(ticket)));

// A plan that has come back from a file, where anyone could edit it.
const stored: unknown = {
  ticket,
  actions: [{ tool: "update", query: "Rename the workshop" }],
  requiresApproval: true,
};
console.log("Accepted:", validatePlan(stored));

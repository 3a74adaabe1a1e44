import type { Field, Section, Values } from "workshop/playground";
import type { Classification } from "../src/tickets/contracts.ts";
import type { Plan } from "../src/tickets/plan.ts";
import { pretty, samplesOf } from "./form.ts";

export const READ = "Find the workshop policy";
export const WRITE = "Update the workshop label";

export const ticketFields: Field[] = [
  { name: "id", label: "Ticket id", value: "T-1" },
  { name: "message", label: "Message", value: READ },
];

export const ticketSamples = samplesOf("message", {
  "A read": READ,
  "A write": WRITE,
});

export const ticketOf = ({ id, message }: Values): unknown => ({ id, message });

export function planJson(
  tools: string[],
  requiresApproval: boolean | string,
): string {
  const subjects = ["policy", "billing", "account", "label"];
  return pretty({
    ticket: { id: "T-1", message: "Check the workshop's details" },
    actions: tools.map((tool, index) => ({ tool, query: subjects[index] })),
    requiresApproval,
  });
}

export function planField(value: string): Field {
  return { name: "plan", label: "Plan", value, lines: 12, code: true };
}

function showUnexpected(title: string, json: unknown): Section {
  const text =
    "Your code returned this, which is not the shape that the lesson asks for.";
  return { title, badge: { text: "wrong shape", tone: "bad" }, text, json };
}

export function showClassification(found: Classification): Section {
  const { intent, topic } = Object(found) as Partial<Classification>;
  if (!intent) return showUnexpected("Classification", found);
  return {
    title: "Classification",

    facts: { intent, topic },
  };
}

export function showPlan(plan: Plan): Section {
  const { actions, requiresApproval } = Object(plan) as Partial<Plan>;
  if (!Array.isArray(actions)) return showUnexpected("Plan", plan);
  return {
    title: "Plan",
    badge: requiresApproval
      ? { text: "requires approval", tone: "warn" }
      : { text: "needs no approval", tone: "good" },
    table: actions.map(({ tool, query }) => ({ Tool: tool, Query: query })),
  };
}

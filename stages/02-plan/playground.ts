import type { Playground, Section } from "workshop/playground";
import { readJson, samplesOf } from "./playground/form.ts";
import {
  planField,
  planJson,
  showClassification,
  showPlan,
  ticketFields,
  ticketOf,
  ticketSamples,
} from "./playground/tickets.ts";
import { classify } from "./src/tickets/contracts.ts";
import { makePlan, validatePlan } from "./src/tickets/plan.ts";

function validate(raw: unknown): Section {
  return {
    title: "Validation",
    badge: { text: "accepted", tone: "good" },
    json: validatePlan(raw),
  };
}

export default (): Playground => ({
  views: [
    {
      kind: "form",
      title: "Ticket",
      intro: "Your code classifies the ticket, plans, and checks its own plan.",
      form: {
        fields: ticketFields,
        samples: ticketSamples,
        submit: "Make a plan",
      },
      *run(values) {
        const classification = classify(ticketOf(values));
        yield showClassification(classification);
        const plan = makePlan(classification);
        yield showPlan(plan);
        yield validate(plan);
      },
    },
    {
      kind: "form",
      title: "Tamper with a plan",
      intro: "Edit a stored plan, and try to get it past validatePlan.",
      form: {
        fields: [planField(planJson(["update"], true))],
        samples: samplesOf("plan", {
          "An update without approval": planJson(["lookup", "update"], false),
          "A lookup with approval": planJson(["lookup"], true),
          "An unknown tool": planJson(["refund"], false),
          "No actions": planJson([], false),
        }),
        submit: "Validate",
      },
      run: ({ plan }) => [validate(readJson(plan))],
    },
  ],
});

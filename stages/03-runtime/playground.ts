import type {
  Field,
  FormView,
  Playground,
  Section,
  Values,
} from "workshop/playground";
import { menu, pretty, readJson, samplesOf } from "./playground/form.ts";
import { showResult, showReview } from "./playground/review.ts";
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
import { createReview } from "./src/tickets/review.ts";
import { executePlan, type Tool } from "./src/tickets/runtime.ts";
import { createSampleTool } from "./src/tickets/sample-tool.ts";

const runFields: Field[] = [
  menu("tool", "Tool", {
    works: "works",
    flaky: "blank once, then works",
    blank: "always blank",
    throws: "always throws",
  }),
  { name: "maxCalls", label: "maxCalls", value: "3" },
  { name: "maxAttempts", label: "maxAttempts", value: "2" },
];

function createTool(behaviour?: string): Tool {
  const sample = createSampleTool();
  let calls = 0;
  return async (name, query) => {
    calls++;
    if (behaviour === "throws") throw new Error("The help desk is down.");
    const blank = behaviour === "blank" || (behaviour === "flaky" && calls < 2);
    return blank ? "" : sample(name, query);
  };
}

const limit = (text = ""): number | undefined =>
  text.trim() === "" ? undefined : Number(text);

async function* execute(
  raw: unknown,
  values: Values,
  approved?: true,
): AsyncIterable<Section> {
  const plan = validatePlan(raw);
  yield showPlan(plan);
  const run = await executePlan(raw, createTool(values.tool), {
    approved,
    maxCalls: limit(values.maxCalls),
    maxAttempts: limit(values.maxAttempts),
  });
  const review = createReview(plan, run);
  const { checkpoint } = review;
  yield {
    ...showResult(review),
    ...(checkpoint && {
      folded: [{ label: "Show the checkpoint", text: pretty(checkpoint) }],
      buttons: [
        { label: "Approve and run", action: "approve", data: checkpoint },
      ],
    }),
  };
  yield showReview(review);
}

const actions: FormView["actions"] = {
  approve: (checkpoint, values) => execute(checkpoint, values, true),
};

const lookups = (count: number): string =>
  planJson(Array<string>(count).fill("lookup"), false);

export default (): Playground => ({
  views: [
    {
      kind: "form",
      title: "Ticket",
      intro: "Your runtime, on a made-up help desk that you can break.",
      form: {
        fields: [...ticketFields, ...runFields],
        samples: [
          ...ticketSamples,
          ...samplesOf("tool", {
            "A flaky tool": "flaky",
            "A silent tool": "blank",
          }),
        ],
        submit: "Run",
      },
      async *run(values) {
        const classification = classify(ticketOf(values));
        yield showClassification(classification);
        yield* execute(makePlan(classification), values);
      },
      actions,
    },
    {
      kind: "form",
      title: "Run a plan",
      intro: "Several actions share one budget.",
      form: {
        fields: [planField(lookups(3)), ...runFields],
        samples: [
          { label: "A retry uses the budget", values: { tool: "flaky" } },
          ...samplesOf("plan", {
            "More actions than budget": lookups(4),
            "A lookup, then an update": planJson(["lookup", "update"], true),
          }),
        ],
        submit: "Run",
      },
      run: (values) => execute(readJson(values.plan), values),
      actions,
    },
  ],
});

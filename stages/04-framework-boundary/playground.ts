import type { Playground, PlaygroundContext } from "workshop/playground";
import { showResult, showReview } from "./playground/review.ts";
import { stored } from "./playground/storage.ts";
import { ticketFields, ticketOf, ticketSamples } from "./playground/tickets.ts";
import { decisionOn } from "./src/tickets/approval-document.ts";
import { createReview } from "./src/tickets/review.ts";
import { createSampleTool } from "./src/tickets/sample-tool.ts";
import { outcomeSchema, planSchema } from "./src/tickets/schemas.ts";
import { createTicketWorkflow } from "./src/tickets/workflow.ts";

const decide = (approved: boolean) => (document: unknown, asked: unknown) =>
  decisionOn(document, asked, approved);

export default ({ notes }: PlaygroundContext): Playground => {
  const updates = (notes.updates ??= {}) as Record<string, string>;
  const tool = createSampleTool({
    set: (key, query) => (updates[key] = query),
  });
  return {
    views: [
      {
        kind: "workflow",
        title: "Workflow",
        intro: "Start a write, reload the page, and only then approve it.",
        form: {
          fields: ticketFields,
          samples: ticketSamples,
          submit: "Start run",
        },
        open: () => stored(createTicketWorkflow(tool)),
        input: ticketOf,
        resume: {
          label: "Approval document",
          reasonField: "problem",
          choices: [
            { label: "Approve", resumeData: decide(true) },
            { label: "Reject", resumeData: decide(false) },
          ],
        },
        *report({ result, steps }) {
          const plan = planSchema.safeParse(steps.plan?.output).data;
          const outcome = outcomeSchema.safeParse(result).data;
          const review = plan && outcome && createReview(plan, outcome);
          if (review) yield showResult(review);
          else if (result !== undefined)
            yield { title: "Result", json: result };

          const filed = Object.entries(updates);
          yield {
            title: "Updates filed",
            badge: { text: String(filed.length) },
            text: "What has really changed at the help desk, over all runs.",
            table: filed.map(([key, query]) => ({
              Update: query,
              "Idempotency key": key.length > 24 ? `${key.slice(0, 24)}…` : key,
            })),
          };
          if (review) yield showReview(review);
        },
      },
    ],
  };
};

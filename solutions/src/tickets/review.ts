import { z } from "zod";
import {
  type Outcome,
  planSchema,
  ticketSchema,
  traceSchema,
} from "./schemas.ts";

/** One run, laid out for someone who was not there. */
export const reviewSchema = z.object({
  formatVersion: z.literal(1),
  status: z.enum(["complete", "suspended", "failed", "rejected"]),
  ticket: ticketSchema,
  plan: planSchema,
  trace: traceSchema,
  answer: z.string().nullable(),
  reason: z.string().nullable(),
  checkpoint: planSchema.nullable(),
});

export type Review = z.infer<typeof reviewSchema>;

export function createReview(plan: Review["plan"], run: Outcome): Review {
  return reviewSchema.parse({
    formatVersion: 1,
    status: run.status,
    ticket: plan.ticket,
    plan,
    trace: run.trace,
    answer: run.status === "complete" ? run.result.answer : null,
    reason: run.status === "failed" ? run.reason : null,
    checkpoint: run.status === "suspended" ? run.checkpoint : null,
  });
}

/** What happened, in one sentence. */
export function summarise({ status, trace, reason }: Review): string {
  const calls = `${trace.length} ${trace.length === 1 ? "call" : "calls"}`;
  return {
    complete: `Complete after ${calls}.`,
    suspended: `Waiting for approval after ${calls}.`,
    failed: `Failed after ${calls}: ${reason}.`,
    rejected: `Rejected after ${calls}.`,
  }[status];
}

export function renderReviewJson(review: Review): string {
  return `${JSON.stringify(review, null, 2)}\n`;
}

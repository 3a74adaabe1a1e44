// The shapes that travel between steps, into storage and out to people.
// They describe shape only. The rules stay in parseTicket and validatePlan.
import { z } from "zod";

const toolName = z.enum(["lookup", "update"]);
const actions = z.array(z.object({ tool: toolName, query: z.string() }));

export const ticketSchema = z.object({ id: z.string(), message: z.string() });

export const classificationSchema = z.object({
  ticket: ticketSchema,
  intent: z.enum(["read", "write"]),
  topic: z.enum(["billing", "account", "general"]),
});

export const planSchema = z.object({
  ticket: ticketSchema,
  actions,
  requiresApproval: z.boolean(),
});

export const traceSchema = z.array(
  z.object({
    step: toolName,
    status: z.enum(["complete", "failed"]),
    attempt: z.number(),
  }),
);

/** Stage 03's three results, and one more: a person said no. */
export const outcomeSchema = z.discriminatedUnion("status", [
  z.object({
    status: z.literal("complete"),
    result: z.object({
      ticketId: z.string(),
      answer: z.string(),
      calls: z.number(),
    }),
    trace: traceSchema,
  }),
  z.object({
    status: z.literal("suspended"),
    checkpoint: planSchema,
    trace: traceSchema,
  }),
  z.object({
    status: z.literal("failed"),
    reason: z.string(),
    trace: traceSchema,
  }),
  z.object({ status: z.literal("rejected"), trace: traceSchema }),
]);

/** The question: what a suspended run shows to the person who must decide. */
export const approvalSchema = z.object({
  formatVersion: z.literal(1),
  runId: z.string(),
  ticketId: z.string(),
  planHash: z.string(),
  actions,
  /** Why the last decision did not count. Absent until one is refused. */
  problem: z.string().optional(),
});

/** The answer: yes or no, to one plan for one ticket. */
export const decisionSchema = z.object({
  approved: z.boolean(),
  ticketId: z.string(),
  planHash: z.string(),
});

export type Outcome = z.infer<typeof outcomeSchema>;
export type Approval = z.infer<typeof approvalSchema>;
export type Decision = z.infer<typeof decisionSchema>;

import type { WorkflowState } from "@mastra/core/workflows";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";
import { SERVICE_IDS } from "./catalogue.ts";

const termsSchema = z.object({
  ownerId: z.string(),
  service: z.enum(SERVICE_IDS),
  unitId: z.string(),
  date: z.iso.date(),
  priceCents: z.int(),
});

export const orderSchema = termsSchema.extend({
  orderId: z.string(),
  status: z.enum([
    "awaiting-approval",
    "rejected",
    "approved",
    "dispatched",
    "dispatch-failed",
  ]),
});

/** Everything that an owner agrees to by approving. */
export type Terms = z.infer<typeof termsSchema>;
export type Order = z.infer<typeof orderSchema>;

/** Books the contractor. A crash can repeat it, so it carries the order's id. */
export type Dispatch = (job: Terms & { orderId: string }) => Promise<void>;

/** Keeps orders. It trusts its caller: nothing here checks an owner or a price. */
export interface Orders {
  /** Stores a new order, which then waits for approval. */
  place(terms: Terms): Promise<Order>;
  find(orderId: string): Promise<Order | undefined>;
  list(ownerId: string): Promise<Order[]>;
  /** Answers a waiting order's gate, and gives the order as it then stands. */
  resume(orderId: string, approved: boolean): Promise<Order>;
}

const outcomeSchema = z.object({ dispatched: z.boolean() });

/** One order is one run: it waits at a gate, and only then books the work. */
export function createOrderWorkflow(dispatch: Dispatch) {
  const approval = createStep({
    id: "approval",
    inputSchema: termsSchema,
    resumeSchema: z.object({ approved: z.boolean() }),
    outputSchema: termsSchema.extend({ approved: z.boolean() }),
    execute: async ({ inputData, resumeData, suspend }) =>
      resumeData ? { ...inputData, ...resumeData } : suspend({}),
  });
  const fulfilment = createStep({
    id: "fulfilment",
    inputSchema: approval.outputSchema,
    outputSchema: outcomeSchema,
    execute: async ({ inputData: { approved, ...terms }, runId }) => {
      if (approved) await dispatch({ ...terms, orderId: runId });
      return { dispatched: approved };
    },
  });
  return createWorkflow({
    id: "order",
    description: "Waits for the owner's approval, then books a contractor.",
    inputSchema: termsSchema,
    outputSchema: outcomeSchema,
  })
    .then(approval)
    .then(fulfilment)
    .commit();
}

function statusOf({ status, result, steps }: WorkflowState): Order["status"] {
  if (status === "failed") return "dispatch-failed";
  if (status === "success") {
    return outcomeSchema.parse(result).dispatched ? "dispatched" : "rejected";
  }
  return steps?.fulfilment ? "approved" : "awaiting-approval";
}

/** Reads and writes orders as runs of a workflow that is registered with storage. */
export function createOrders(
  workflow: ReturnType<typeof createOrderWorkflow>,
): Orders {
  async function find(orderId: string): Promise<Order | undefined> {
    const run = await workflow.getWorkflowRunById(orderId);
    // Given an empty id, libSQL returns some other run.
    if (run?.runId !== orderId) return undefined;
    // A run has no input until it starts, and is not yet an order.
    const terms = termsSchema.safeParse(run.payload);
    if (!terms.success) return undefined;
    return { ...terms.data, orderId, status: statusOf(run) };
  }

  async function stored(orderId: string): Promise<Order> {
    const order = await find(orderId);
    if (!order) throw new Error(`Order ${orderId} is not in storage.`);
    return order;
  }

  return {
    find,
    async place(terms) {
      const inputData = termsSchema.parse(terms);
      const run = await workflow.createRun({ resourceId: terms.ownerId });
      await run.start({ inputData });
      return stored(run.runId);
    },
    async list(ownerId) {
      const { runs } = await workflow.listWorkflowRuns({ resourceId: ownerId });
      const orders = await Promise.all(runs.map((run) => find(run.runId)));
      return orders.filter((order) => order !== undefined);
    },
    async resume(orderId, approved) {
      const { ownerId } = await stored(orderId);
      const run = await workflow.createRun({
        runId: orderId,
        resourceId: ownerId,
      });
      await run.resume({ step: "approval", resumeData: { approved } });
      return stored(orderId);
    },
  };
}

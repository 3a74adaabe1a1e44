import { createStep, createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";
import type { Identify } from "./identity.ts";
import { orderSchema, type Orders } from "./orders.ts";

const reportSchema = z.object({ orders: z.array(orderSchema) });

export type ReportWorkflow = ReturnType<typeof createReportWorkflow>;

/** A workflow that only reads, so it is safe to hand to other people's clients. */
export function createReportWorkflow(orders: Orders, identify: Identify) {
  const inputSchema = z.object({ status: orderSchema.shape.status.optional() });
  const listOrders = createStep({
    id: "list-orders",
    inputSchema,
    outputSchema: reportSchema,
    execute: async ({ inputData: { status }, requestContext }) => {
      const all = await orders.list(identify(requestContext));
      return {
        orders: all.filter((order) => !status || order.status === status),
      };
    },
  });
  return createWorkflow({
    id: "order-report",
    description: "Lists the signed-in owner's orders, or those in one status.",
    inputSchema,
    outputSchema: reportSchema,
  })
    .then(listOrders)
    .commit();
}

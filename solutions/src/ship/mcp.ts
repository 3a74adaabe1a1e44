import type { RequestContext } from "@mastra/core/request-context";
import { createTool } from "@mastra/core/tools";
import { MCPServer } from "@mastra/mcp";
import { z } from "zod";
import type { Records } from "../owners/records.ts";
import { SERVICE_IDS, SERVICES } from "./catalogue.ts";
import { userOfConnection, type Identify } from "./identity.ts";
import { orderSchema, type Orders } from "./orders.ts";
import type { ReportWorkflow } from "./report.ts";

export interface ServerParts {
  orders: Orders;
  records: Records;
  identify: Identify;
  orderReport: ReportWorkflow;
}

const userSchema = z.object({ id: z.string().min(1) });

/** The id of the `user` that the connection proved. Throws if there is none. */
export function signedInOwner(requestContext: RequestContext): string {
  const user = userSchema.safeParse(requestContext.get("user"));
  if (!user.success) throw new Error("Nobody is signed in.");
  return user.data.id;
}

const dateSchema = z.iso.date().describe("The day of the visit, YYYY-MM-DD");

function createOrderTool({ orders, records, identify }: ServerParts) {
  return createTool({
    id: "order_service",
    description:
      "Requests a service for one of the owner's units. Nothing is booked until the owner approves it in the app.",
    inputSchema: z.object({
      service: z.enum(SERVICE_IDS),
      unitId: z.string(),
      date: dateSchema.optional(),
    }),
    outputSchema: orderSchema,
    suspendSchema: z.object({ message: z.string() }),
    resumeSchema: z.object({ date: dateSchema }),
    execute: async (input, { requestContext, resumeData, suspend }) => {
      const { service, unitId } = input;
      const ownerId = identify(requestContext);
      const unit = await records.findUnit(unitId);
      if (unit?.ownerId !== ownerId) {
        throw new Error(`You have no unit called ${unitId}.`);
      }

      const date = input.date ?? resumeData?.date;
      if (!date) return suspend?.({ message: `Which day suits ${unitId}?` });

      const { priceCents } = SERVICES[service];
      return orders.place({ ownerId, service, unitId, date, priceCents });
    },
  });
}

/** Offers `order_service` and `run_orderReport`, and nothing that approves. */
export function createOrderServer(parts: ServerParts): MCPServer {
  const order = createOrderTool(parts);
  return new MCPServer({
    id: "orders",
    name: "Property services",
    version: "1.0.0",
    mapAuthInfoToUser: userOfConnection,
    tools: { [order.id]: order },
    workflows: { orderReport: parts.orderReport },
  });
}

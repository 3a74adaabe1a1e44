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

export function signedInOwner(requestContext: RequestContext): string {
  const user = requestContext.get("user") as { id?: unknown } | undefined;
  const id = user?.id;
  if (typeof id === "string" && id !== "") return id;
  throw new Error("401: who are you?");
}

export function createOrderServer(parts: ServerParts): MCPServer {
  const tool = createTool({
    id: "order_service",
    description: "Asks for work to be done. The owner confirms it later.",
    inputSchema: z.strictObject({
      unitId: z.string().min(1),
      date: z.iso.date().optional().describe("When to come"),
      service: z.enum(SERVICE_IDS).describe("What to do"),
    }),
    outputSchema: orderSchema,
    suspendSchema: z.object({ message: z.string() }),
    resumeSchema: z.object({ date: z.iso.date() }),
    async execute(input, context) {
      const ownerId = parts.identify(context.requestContext);
      const units = await parts.records.listUnits(ownerId);
      if (!units.some(({ id }) => id === input.unitId)) {
        throw new Error(`${input.unitId}: not found`);
      }
      const { date } = { ...input, ...context.resumeData };
      if (date === undefined) {
        await context.suspend?.({ message: `Date for ${input.unitId}` });
        return;
      }
      const { priceCents } = SERVICES[input.service];
      return parts.orders.place({ ...input, date, ownerId, priceCents });
    },
  });
  return new MCPServer({
    id: "orders",
    name: "shop",
    version: "0.1.0",
    legacy: "stateless",
    workflows: { orderReport: parts.orderReport },
    tools: { order_service: tool },
    mapAuthInfoToUser: userOfConnection,
  });
}

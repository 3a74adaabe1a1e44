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

/** The id of the `user` that the connection proved. Throws if there is none. */
export function signedInOwner(requestContext: RequestContext): string {
  // TODO(task 1): read "user" from the context, and check its id.
  throw new Error("Not implemented: signedInOwner");
}

/** Offers `order_service` and `run_orderReport`, and nothing that approves. */
export function createOrderServer(parts: ServerParts): MCPServer {
  // TODO(task 1): make a server that maps the caller to a user, with the report.
  // TODO(task 2): add the tool order_service.
  // TODO(task 3): have that tool ask for the date when it is missing.
  throw new Error("Not implemented: createOrderServer");
}

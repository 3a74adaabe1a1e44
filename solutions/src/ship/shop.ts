import type { Records } from "../owners/records.ts";
import type { Identify } from "./identity.ts";
import { createOrderServer, signedInOwner } from "./mcp.ts";
import { createOrders, createOrderWorkflow, type Dispatch } from "./orders.ts";
import { createReportWorkflow } from "./report.ts";

export interface ShopParts {
  records: Records;
  dispatch: Dispatch;
  /** Over stdio there is no token: whoever starts the process says who it is for. */
  identify?: Identify;
}

/** Builds the ordering service. Register its workflows and its MCP server. */
export function assembleShop({
  records,
  dispatch,
  identify = signedInOwner,
}: ShopParts) {
  const order = createOrderWorkflow(dispatch);
  const orders = createOrders(order);
  const orderReport = createReportWorkflow(orders, identify);
  const server = createOrderServer({ orders, records, identify, orderReport });
  return { orders, server, workflows: { order, orderReport } };
}

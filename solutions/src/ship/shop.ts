import { Mastra, type Config } from "@mastra/core/mastra";
import type { MastraCompositeStore } from "@mastra/core/storage";
import type { MCPServer } from "@mastra/mcp";
import type { Records } from "../owners/records.ts";
import type { Identify } from "./identity.ts";
import { createOrderServer, signedInOwner } from "./mcp.ts";
import {
  createOrders,
  createOrderWorkflow,
  type Dispatch,
  type Orders,
} from "./orders.ts";
import { createReportWorkflow } from "./report.ts";

export interface ShopOptions {
  storage: MastraCompositeStore;
  records: Records;
  dispatch: Dispatch;
  /** Over stdio there is no token: whoever starts the process says who it is for. */
  identify?: Identify;
}

export interface Shop {
  mastra: Mastra;
  orders: Orders;
  server: MCPServer;
}

/** Builds the parts of the ordering service, ready to register. */
export function assembleShop({
  storage,
  records,
  dispatch,
  identify = signedInOwner,
}: ShopOptions): Omit<Shop, "mastra"> & { config: Config } {
  const order = createOrderWorkflow(dispatch);
  const orders = createOrders(order);
  const orderReport = createReportWorkflow(orders, identify);
  const server = createOrderServer({ orders, records, identify, orderReport });
  const config = {
    storage,
    workflows: { order, orderReport },
    mcpServers: { orders: server },
  };
  return { orders, server, config };
}

/** The ordering service in this process. It logs nothing, since stdio carries MCP. */
export function createShop(options: ShopOptions): Shop {
  const { config, ...parts } = assembleShop(options);
  return { ...parts, mastra: new Mastra({ ...config, logger: false }) };
}

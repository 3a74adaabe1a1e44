import type { MastraCompositeStore } from "@mastra/core/storage";
import type { MCPServer } from "@mastra/mcp";
import type { Orders } from "../src/ship/orders.ts";
import { assembleShop, type ShopParts } from "../src/ship/shop.ts";
import { register } from "./register.ts";

export interface ShopOptions extends ShopParts {
  storage: MastraCompositeStore;
}

export interface Shop {
  orders: Orders;
  server: MCPServer;
}

/** The ordering service by itself, for a test, a demo command or the playground. */
export function createShop({ storage, ...parts }: ShopOptions): Shop {
  const { orders, server, workflows } = assembleShop(parts);
  register({ storage, workflows, mcpServers: { orders: server } });
  return { orders, server };
}

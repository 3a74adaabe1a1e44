import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import { drinkSchema, prices } from "./read-menu.ts";

export const placeOrder = createTool({
  id: "place-order",
  description: "Order a drink, and charge the customer for it.",
  inputSchema: z.object({
    drink: drinkSchema,
    cups: z.int().min(1).max(10).default(1),
  }),
  // It spends money, so Mastra waits for a person's yes before it runs this.
  requireApproval: true,
  execute: async ({ drink, cups }) => {
    // A real café would call its till here.
    return { drink, cups, euros: prices[drink] * cups };
  },
});

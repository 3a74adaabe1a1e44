import { createTool } from "@mastra/core/tools";
import { z } from "zod";

export const drinkSchema = z.enum(["espresso", "latte", "mocha", "tea"]);

/** In euros. */
export const prices: Record<z.infer<typeof drinkSchema>, number> = {
  espresso: 2,
  latte: 3.5,
  mocha: 4,
  tea: 2.5,
};

export const readMenu = createTool({
  id: "read-menu",
  description: "List the drinks, with their prices in euros.",
  inputSchema: z.object({}),
  execute: async () => prices,
});

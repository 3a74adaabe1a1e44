import { createStep, createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";

const call = z.object({ wish: z.string() });
const order = z.object({ topping: z.string(), table: z.number() });
const food = z.object({ pizza: z.string() });
const delivery = z.object({ pizza: z.string(), table: z.number() });

const takeOrder = createStep({
  id: "take-order",
  inputSchema: call,
  outputSchema: order,
  execute: async ({ inputData }) => ({ topping: inputData.wish, table: 7 }),
});

const bake = createStep({
  id: "bake",
  inputSchema: z.object({ topping: z.string() }),
  outputSchema: food,
  execute: async ({ inputData }) => ({ pizza: `${inputData.topping} pizza` }),
});

export const dinner = createWorkflow({
  id: "dinner",
  inputSchema: call,
  outputSchema: delivery,
})
  .then(takeOrder) // gives { topping, table }
  .then(bake) // gives { pizza }. But for whom?
  .map(
    async ({ inputData, getStepResultAsync }) => {
      const { table } = await getStepResultAsync(takeOrder);
      return { pizza: inputData.pizza, table };
    },
    { id: "to-delivery" },
  )
  .commit();

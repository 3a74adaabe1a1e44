import { createStep, createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";

const plan = z.object({ city: z.string(), budget: z.number() });
const balance = z.object({ left: z.number() });

const choose = createStep({
  id: "choose",
  inputSchema: z.object({}),
  outputSchema: plan,
  execute: async () => ({ city: "Ghent", budget: 300 }),
});

function quote<Id extends string>(id: Id, euros: number) {
  return createStep({
    id,
    inputSchema: plan,
    outputSchema: z.number(),
    execute: async () => euros,
  });
}
const train = quote("train", 120);
const hotel = quote("hotel", 210);

const warn = createStep({
  id: "warn",
  inputSchema: balance,
  outputSchema: z.object({}),
  execute: async ({ inputData }) => {
    console.log(`${-inputData.left} euros over budget.`);
    return {};
  },
});

export const trip = createWorkflow({
  id: "trip",
  inputSchema: z.object({}),
  outputSchema: z.object({}),
})
  .then(choose)
  .parallel([train, hotel])
  .map(async ({ inputData, getStepResultAsync }) => {
    const { budget } = await getStepResultAsync(choose);
    const cost = inputData.train + inputData.hotel;
    return { left: budget - cost };
  })
  .branch([[async ({ inputData }) => inputData.left < 0, warn]])
  .commit();

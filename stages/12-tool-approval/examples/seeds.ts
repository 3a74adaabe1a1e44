import { createStep, createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";

declare function buy(packets: number): Promise<void>;

const order = z.object({ packets: z.number() });
const receipt = z.object({ bought: z.number() });

const confirm = createStep({
  id: "confirm",
  inputSchema: order,
  outputSchema: receipt,
  resumeSchema: z.object({ approved: z.boolean() }),
  execute: async ({ inputData, resumeData, suspend }) => {
    if (!resumeData) return suspend(inputData);
    if (!resumeData.approved) return { bought: 0 };
    await buy(inputData.packets);
    return { bought: inputData.packets };
  },
});

export const orderSeeds = createWorkflow({
  id: "order-seeds",
  description: "Buys seeds, once the grower agrees.",
  inputSchema: order,
  outputSchema: receipt,
})
  .then(confirm)
  .commit();

import { createStep, createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";

declare function reword(text: string): Promise<string>;

const headline = z.object({ text: z.string() });

const shorten = createStep({
  id: "shorten",
  inputSchema: headline,
  outputSchema: headline,
  execute: async ({ inputData }) => ({ text: await reword(inputData.text) }),
});

export const fit = createWorkflow({
  id: "fit",
  inputSchema: headline,
  outputSchema: headline,
})
  .dountil(shorten, async (pass) => {
    const fits = pass.inputData.text.length <= 40;
    return fits || pass.iterationCount >= 5;
  })
  .commit();

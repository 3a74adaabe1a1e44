import { createStep, createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";

const words = z.object({ text: z.string() });

const shout = createStep({
  id: "shout",
  inputSchema: words,
  outputSchema: words,
  execute: async ({ inputData }) => ({
    text: inputData.text.toUpperCase(),
  }),
});

const megaphone = createWorkflow({
  id: "megaphone",
  inputSchema: words,
  outputSchema: words,
})
  .then(shout)
  .commit(); // Defined. Nothing has run.

const run = await megaphone.createRun();
export const outcome = await run.start({
  inputData: { text: "hello" },
});
// status: "success", result: { text: "HELLO" }

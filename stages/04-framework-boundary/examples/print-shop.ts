import { Mastra } from "@mastra/core/mastra";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { LibSQLStore } from "@mastra/libsql";
import { z } from "zod";

const job = z.object({ pages: z.number() });
const quote = z.object({ cents: z.number() });
const receipt = z.object({ printed: z.boolean() });

const price = createStep({
  id: "price",
  inputSchema: job,
  outputSchema: quote,
  execute: async ({ inputData }) => ({
    cents: inputData.pages * 5,
  }),
});

const print = createStep({
  id: "print",
  inputSchema: quote,
  outputSchema: receipt,
  suspendSchema: quote, // the question
  resumeSchema: z.object({ accept: z.boolean() }), // the answer
  execute: async ({ inputData, resumeData, suspend }) => {
    if (!resumeData) return suspend(inputData);
    return { printed: resumeData.accept };
  },
});

const shop = createWorkflow({
  id: "shop",
  inputSchema: job,
  outputSchema: receipt,
})
  .then(price)
  .then(print)
  .commit();

const storage = new LibSQLStore({ id: "shop", url: "file:shop.db" });
const mastra = new Mastra({ workflows: { shop }, storage });
const workflow = mastra.getWorkflow("shop");

const friday = await workflow.createRun({ runId: "job-7" });
const asked = await friday.start({ inputData: { pages: 40 } });
console.log(asked.status); // "suspended"

// Any process that opens shop.db can do the rest.
const monday = await workflow.createRun({ runId: "job-7" });
const done = await monday.resume({ resumeData: { accept: true } });
console.log(done.status); // "success"

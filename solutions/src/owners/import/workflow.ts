import { createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";
import {
  createCompleteStep,
  createGroupStep,
  createResolveStep,
  createReviewStep,
  forEachOfKind,
} from "./given-steps.ts";
import { draftSchema, reportSchema, type ImportServices } from "./shapes.ts";
import {
  createExtractStep,
  createReadStep,
  createReconcileStep,
} from "./steps.ts";

const MAX_PASSES = 3;

/** Extracts one draft again and again, until it is right or out of passes. */
export function createStatementLoop(services: ImportServices) {
  return createWorkflow({
    id: "statement-loop",
    inputSchema: draftSchema,
    outputSchema: draftSchema,
  })
    .dountil(
      createExtractStep(services),
      async ({ inputData, iterationCount }) =>
        inputData.problems.length === 0 || iterationCount >= MAX_PASSES,
    )
    .commit();
}

/** Imports the signed-in owner's documents, and reports on each one. */
export function createImportWorkflow(services: ImportServices) {
  const group = createGroupStep();
  const extract = createExtractStep(services);

  return createWorkflow({
    id: "import-documents",
    inputSchema: z.object({}),
    outputSchema: reportSchema,
  })
    .then(createResolveStep(services))
    .foreach(createReadStep(services), { concurrency: 3 })
    .then(group)
    .parallel([
      forEachOfKind("lease", extract),
      forEachOfKind("statement", createStatementLoop(services)),
      forEachOfKind("invoice", extract),
    ])
    .map(async ({ inputData, getStepResultAsync }) => {
      const { unreadable } = await getStepResultAsync(group);
      return { drafts: Object.values(inputData).flat(), unreadable };
    })
    .then(createReconcileStep(services))
    .branch([
      [
        async ({ inputData }) => inputData.failed.length > 0,
        createReviewStep(services),
      ],
    ])
    .then(createCompleteStep())
    .commit();
}

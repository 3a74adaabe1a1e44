import { createStep, createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";
import * as given from "./given-steps.ts";
import { draftSchema, reportSchema, type ImportServices } from "./shapes.ts";
import * as steps from "./steps.ts";

export function createStatementLoop(services: ImportServices) {
  const schemas = { inputSchema: draftSchema, outputSchema: draftSchema };
  return createWorkflow({ id: "statement-loop", ...schemas })
    .dowhile(
      steps.createExtractStep(services),
      async (pass) =>
        pass.iterationCount < 3 && pass.inputData.problems.length > 0,
    )
    .commit();
}

export function createImportWorkflow(services: ImportServices) {
  const group = given.createGroupStep();
  const allClear = createStep({
    id: "all-clear",
    inputSchema: reportSchema,
    outputSchema: z.object({}),
    execute: async () => ({}),
  });

  return createWorkflow({
    id: "import-documents",
    inputSchema: z.object({}),
    outputSchema: reportSchema,
  })
    .then(given.createResolveStep(services))
    .foreach(steps.createReadStep(services), { concurrency: 3 })
    .then(group)
    .parallel([
      given.forEachOfKind("invoice", steps.createExtractStep(services)),
      given.forEachOfKind("lease", steps.createExtractStep(services)),
      given.forEachOfKind("statement", createStatementLoop(services)),
    ])
    .map(async ({ inputData, getStepResultAsync }) => {
      const { unreadable } = await getStepResultAsync(group);
      const drafts = [
        ...inputData["extract-statement"],
        ...inputData["extract-lease"],
        ...inputData["extract-invoice"],
      ];
      return { drafts, unreadable };
    })
    .then(steps.createReconcileStep(services))
    .branch([
      [async ({ inputData }) => !inputData.failed[0], allClear],
      [
        async ({ inputData }) => !!inputData.failed[0],
        given.createReviewStep(services),
      ],
    ])
    .then(given.createCompleteStep())
    .commit();
}

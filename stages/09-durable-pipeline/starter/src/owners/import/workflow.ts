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
  const workflow = createWorkflow({
    id: "statement-loop",
    inputSchema: draftSchema,
    outputSchema: draftSchema,
  });
  // TODO(task 3): replace `.map(…)` with a loop over the extract step.
  return workflow.map(notImplemented("createStatementLoop")).commit();
}

/** Imports the signed-in owner's documents, and reports on each one. */
export function createImportWorkflow(services: ImportServices) {
  const workflow = createWorkflow({
    id: "import-documents",
    inputSchema: z.object({}),
    outputSchema: reportSchema,
  });
  // TODO(task 5): replace `.map(…)` with the chain in the lesson's figure.
  return workflow.map(notImplemented("createImportWorkflow")).commit();
}

/** Holds the place of a workflow's steps. Delete it when both are written. */
function notImplemented(name: string) {
  return async (): Promise<never> => {
    throw new Error(`Not implemented: ${name}`);
  };
}

import { createStep } from "@mastra/core/workflows";
import { extractionPrompt } from "../prompts.ts";
import { findProblems, saveEntry } from "../save.ts";
import { requireOwner } from "../tools.ts";
import {
  batchSchema,
  draftSchema,
  messageOf,
  readingSchema,
  referenceSchema,
  reportSchema,
  type ImportServices,
} from "./shapes.ts";

/** Reads one document. Gives a draft with no problems yet, or a failure. */
export function createReadStep({ records }: ImportServices) {
  return createStep({
    id: "read-document",
    inputSchema: referenceSchema,
    outputSchema: readingSchema,
    execute: async ({ inputData: { documentId } }) => {
      // TODO(task 1): read the document. Return what goes wrong: do not throw.
      throw new Error("Not implemented: read-document");
    },
  });
}

/** One pass over a draft. Gives it back with a new entry and new problems. */
export function createExtractStep({ records, extractors }: ImportServices) {
  return createStep({
    id: "extract-document",
    inputSchema: draftSchema,
    outputSchema: draftSchema,
    execute: async ({ inputData, requestContext }) => {
      // TODO(task 2): extract an entry, and find its problems. Save nothing.
      throw new Error("Not implemented: extract-document");
    },
  });
}

/** Saves the good drafts, marks every document, and reports on them all. */
export function createReconcileStep({ records }: ImportServices) {
  return createStep({
    id: "reconcile",
    inputSchema: batchSchema,
    outputSchema: reportSchema,
    execute: async ({ inputData, requestContext }) => {
      // TODO(task 4): save first, mark afterwards, and return the report.
      throw new Error("Not implemented: reconcile");
    },
  });
}

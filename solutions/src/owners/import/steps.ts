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
      try {
        const { kind, text } = await records.readDocument(documentId);
        return { documentId, kind, text, problems: [] };
      } catch (error) {
        return { documentId, reason: messageOf(error) };
      }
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
      const ownerId = requireOwner(requestContext);
      const { documentId, kind, text } = inputData;
      const prompt = extractionPrompt(text, inputData.problems);
      try {
        const entry = await extractors[kind].extract(prompt);
        const problems = await findProblems(records, ownerId, entry);
        return { documentId, kind, text, entry, problems };
      } catch (error) {
        return { documentId, kind, text, problems: [messageOf(error)] };
      }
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
      const ownerId = requireOwner(requestContext);
      const imported: string[] = [];
      const failed = [...inputData.unreadable];

      for (const { documentId, entry, problems } of inputData.drafts) {
        const refusals =
          problems.length > 0
            ? problems
            : await saveEntry(records, ownerId, documentId, entry);
        if (refusals.length === 0) imported.push(documentId);
        else failed.push({ documentId, reason: refusals.join(" ") });
      }

      // Marks come after saves, so "imported" is true even after a crash.
      for (const documentId of imported) {
        await records.markDocument(documentId, "imported");
      }
      for (const { documentId, reason } of failed) {
        await records.markDocument(documentId, "failed", reason);
      }
      return { imported, failed };
    },
  });
}

import { createStep } from "@mastra/core/workflows";
import { extractionPrompt } from "../prompts.ts";
import { findProblems, saveEntry } from "../save.ts";
import { requireOwner } from "../tools.ts";
import * as shapes from "./shapes.ts";

export function createReadStep({ records }: shapes.ImportServices) {
  return createStep({
    id: "read-document",
    inputSchema: shapes.referenceSchema,
    outputSchema: shapes.readingSchema,
    execute: ({ inputData }) =>
      records.readDocument(inputData.documentId).then(
        (document) => ({ ...inputData, ...document, problems: [] }),
        (error) => ({ ...inputData, reason: shapes.messageOf(error) }),
      ),
  });
}

export function createExtractStep(services: shapes.ImportServices) {
  return createStep({
    id: "extract-document",
    inputSchema: shapes.draftSchema,
    outputSchema: shapes.draftSchema,
    async execute({ inputData: draft, requestContext }) {
      const ownerId = requireOwner(requestContext);
      const prompt = extractionPrompt(draft.text, draft.problems);
      const entry = await services.extractors[draft.kind]
        .extract(prompt)
        .catch(shapes.messageOf);
      if (typeof entry === "string") {
        return { ...draft, entry: undefined, problems: [entry] };
      }
      const problems = await findProblems(services.records, ownerId, entry);
      return { ...draft, entry, problems };
    },
  });
}

/** Settles one document at a time, where the reference saves them all first. */
export function createReconcileStep({ records }: shapes.ImportServices) {
  return createStep({
    id: "reconcile",
    inputSchema: shapes.batchSchema,
    outputSchema: shapes.reportSchema,
    async execute({ inputData, requestContext }) {
      const ownerId = requireOwner(requestContext);
      const report: shapes.Report = { imported: [], failed: [] };
      async function fail({ documentId, reason }: shapes.Failure) {
        await records.markDocument(documentId, "failed", reason);
        report.failed.push({ documentId, reason });
      }

      for (const draft of inputData.drafts.toReversed()) {
        const { documentId } = draft;
        let { problems } = draft;
        if (!problems.length) {
          problems = await saveEntry(records, ownerId, documentId, draft.entry);
        }
        if (problems.length) {
          await fail({ documentId, reason: problems.join(" ") });
          continue;
        }
        await records.markDocument(documentId, "imported");
        report.imported.push(documentId);
      }
      await Promise.all(inputData.unreadable.map(fail));
      return report;
    },
  });
}

import { createStep, createWorkflow, type Step } from "@mastra/core/workflows";
import { z } from "zod";
import type { Kind } from "../entries.ts";
import { requireOwner } from "../tools.ts";
import {
  draftSchema,
  groupsSchema,
  readingSchema,
  referenceSchema,
  reportSchema,
  type Draft,
  type ImportServices,
  type Report,
} from "./shapes.ts";

/** Lists the signed-in owner's documents that have not been imported yet. */
export function createResolveStep({ records }: ImportServices) {
  return createStep({
    id: "resolve-documents",
    inputSchema: z.object({}),
    outputSchema: z.array(referenceSchema),
    execute: async ({ requestContext }) => {
      const all = await records.listDocuments(requireOwner(requestContext));
      return all
        .filter(({ status }) => status !== "imported")
        .map(({ id }) => ({ documentId: id }));
    },
  });
}

/** Sorts the readings into one pile for each kind, and the failures. */
export function createGroupStep() {
  return createStep({
    id: "group-documents",
    inputSchema: z.array(readingSchema),
    outputSchema: groupsSchema,
    execute: async ({ inputData }) => {
      const drafts = inputData.filter((reading) => "kind" in reading);
      return {
        lease: drafts.filter(({ kind }) => kind === "lease"),
        statement: drafts.filter(({ kind }) => kind === "statement"),
        invoice: drafts.filter(({ kind }) => kind === "invoice"),
        unreadable: inputData.filter((reading) => "reason" in reading),
      };
    },
  });
}

/** From a draft to a draft. Mastra types a workflow's result as optional. */
type DraftStep = Step<
  string,
  unknown,
  Draft,
  Draft | undefined,
  unknown,
  unknown
>;

/**
 * A workflow with the id `extract-<kind>`. It takes the groups, runs `step` on
 * each draft of one kind in turn, and gives the list of results.
 */
export function forEachOfKind<Pile extends Kind>(kind: Pile, step: DraftStep) {
  return createWorkflow({
    id: `extract-${kind}` as const,
    inputSchema: groupsSchema,
    outputSchema: z.array(draftSchema),
  })
    .map(async ({ inputData }): Promise<Draft[]> => inputData[kind])
    .foreach(step)
    .commit();
}

/** Leaves the owner a notice that names what failed, in place of the last. */
export function createReviewStep({ records }: ImportServices) {
  return createStep({
    id: "ask-for-review",
    inputSchema: reportSchema,
    outputSchema: z.object({}),
    execute: async ({ inputData, requestContext }) => {
      const ownerId = requireOwner(requestContext);
      const ids = inputData.failed.map(({ documentId }) => documentId);
      const text = `Please check these documents: ${ids.join(", ")}.`;
      // Not the run's id: two runs can work on the same documents.
      await records.putNotice(`review:${ownerId}`, ownerId, text);
      return {};
    },
  });
}

/** Ends the run with the report of the step whose id is `reconcile`. */
export function createCompleteStep() {
  return createStep({
    id: "complete",
    inputSchema: z.unknown(),
    outputSchema: reportSchema,
    execute: async ({ getStepResultAsync }) =>
      getStepResultAsync<Report>("reconcile"),
  });
}

import { z } from "zod";
import {
  explainServiceFailure,
  isHttpFailure,
} from "../../model-calls/failure.ts";
import { entrySchema, kindSchema } from "../entries.ts";
import type { Extractors } from "../extractors.ts";
import type { Records } from "../records.ts";

export interface ImportServices {
  records: Records;
  extractors: Extractors;
}

/** Names a document that is waiting to be imported. */
export const referenceSchema = z.object({ documentId: z.string() });

/** A document that went wrong, as data. */
export const failureSchema = referenceSchema.extend({ reason: z.string() });
export type Failure = z.infer<typeof failureSchema>;

/** A document that has been read and is on its way to becoming an entry. */
export const draftSchema = referenceSchema.extend({
  kind: kindSchema,
  text: z.string(),
  /** What the latest pass extracted, if anything. */
  entry: entrySchema.optional(),
  /** What was wrong with the latest pass. */
  problems: z.array(z.string()),
});
export type Draft = z.infer<typeof draftSchema>;

/** What comes of trying to read a document. */
export const readingSchema = z.union([draftSchema, failureSchema]);

export const groupsSchema = z.object({
  lease: z.array(draftSchema),
  statement: z.array(draftSchema),
  invoice: z.array(draftSchema),
  unreadable: z.array(failureSchema),
});

/** Every document of the run, once the models have finished. */
export const batchSchema = z.object({
  drafts: z.array(draftSchema),
  unreadable: z.array(failureSchema),
});

export const reportSchema = z.object({
  imported: z.array(z.string()),
  failed: z.array(failureSchema),
});
export type Report = z.infer<typeof reportSchema>;

/** The message of whatever was thrown. Unlike an Error, it can be stored. */
export function messageOf(error: unknown): string {
  // A model service's own message can quote part of a key.
  if (isHttpFailure(error)) return explainServiceFailure(error).message;
  return error instanceof Error ? error.message : String(error);
}

import { createStep, createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";
import { askForObject } from "./ask.ts";
import {
  complaintSchema,
  type Frustration,
  frustrationSchema,
  requestSchema,
} from "./complaint.ts";
import { createSpecialist } from "./specialist.ts";
import type { ComplaintWorkflow, Model } from "./types.ts";

/** What the model is asked for. */
export const analysisSchema = z.object({
  isEnglish: z.boolean(),
  mood: z.enum(["frustrated", "annoyed", "exhausted", "anxious", "resigned"]),
  category: z.enum([
    "technology",
    "meetings",
    "process",
    "people",
    "travel",
    "other",
  ]),
  intensity: z.number().int().min(1).max(5),
  keywords: z.array(z.string().trim().min(1).max(30)).min(1).max(5),
});

/** The step "extract-frustration": a complaint in, a Frustration out. */
export function createExtractStep(model: Model) {
  const analyst = createSpecialist(
    model,
    "Analyse the complaint. Intensity runs from 1, a sigh, to 5, a scream. Take keywords from the complaint itself.",
  );
  return createStep({
    id: "extract-frustration",
    inputSchema: complaintSchema,
    outputSchema: frustrationSchema,
    execute: async ({ inputData: { complaint } }): Promise<Frustration> => {
      const { isEnglish, ...analysis } = await askForObject(
        analyst,
        complaint,
        analysisSchema,
      );
      if (!isEnglish) {
        throw new Error("Only English works here. Translate the complaint.");
      }
      return { text: complaint, ...analysis };
    },
  });
}

/** The workflow "extract", which has that one step. */
export function createExtractWorkflow(
  model: Model,
): ComplaintWorkflow<Frustration> {
  return createWorkflow({
    id: "extract",
    inputSchema: requestSchema,
    outputSchema: frustrationSchema,
  })
    .then(createExtractStep(model))
    .commit();
}

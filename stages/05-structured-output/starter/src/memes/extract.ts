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
  // TODO(task 1): add the other four fields.
  //   mood       frustrated, annoyed, exhausted, anxious or resigned
  //   category   technology, meetings, process, people, travel or other
  //   intensity  a whole number from 1 to 5
  //   keywords   1 to 5 strings, none blank, of at most 30 characters each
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
      // TODO(task 4): ask the analyst, stop if the complaint is not in
      // English, and return the analysis with the complaint as its text.
      throw new Error("Not implemented: createExtractStep");
    },
  });
}

/** The workflow "extract", which has that one step. */
export function createExtractWorkflow(
  model: Model,
): ComplaintWorkflow<Frustration> {
  // TODO(task 4): create it from requestSchema to frustrationSchema, add the
  // step, and commit it.
  throw new Error("Not implemented: createExtractWorkflow");
}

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

const keyword = z
  .string()
  .max(30)
  .refine((word) => word.trim() !== "");

export const analysisSchema = z.object({
  keywords: keyword.array().nonempty().max(5),
  intensity: z.int().gt(0).lt(6),
  category: z.enum([
    "meetings",
    "other",
    "people",
    "process",
    "technology",
    "travel",
  ]),
  mood: z.enum(["annoyed", "anxious", "exhausted", "frustrated", "resigned"]),
  isEnglish: z.boolean(),
});

export function createExtractStep(model: Model) {
  return createStep({
    id: "extract-frustration",
    inputSchema: complaintSchema,
    outputSchema: frustrationSchema,
    async execute({ inputData }): Promise<Frustration> {
      const text = inputData.complaint;
      const agent = createSpecialist(model, "Describe this grumble.");
      const reply = await askForObject(
        agent,
        `Complaint: ${text}`,
        analysisSchema,
      );
      if (reply.isEnglish) return frustrationSchema.parse({ ...reply, text });
      throw new RangeError("Please write in english.");
    },
  });
}

export function createExtractWorkflow(
  model: Model,
): ComplaintWorkflow<Frustration> {
  const step = createExtractStep(model);
  const schemas = {
    inputSchema: requestSchema,
    outputSchema: frustrationSchema,
  };
  return createWorkflow({ id: "extract", ...schemas })
    .then(step)
    .commit();
}

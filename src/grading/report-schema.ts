import * as z from "zod";
import { stageReportSchema } from "../harness/report.ts";

const gradedStageSchema = stageReportSchema.extend({
  number: z.number().int(),
  title: z.string(),
  points: z.number(),
  maxPoints: z.number(),
  isolated: z.boolean().optional().describe("It was graded on the reference's earlier files."),
});

export const gradeReportSchema = z.object({
  formatVersion: z.literal(1),
  course: z.object({ id: z.string(), version: z.string(), title: z.string() }),
  seed: z.number().int(),
  codeHash: z.string().describe("SHA-256 of the learner's files, with LF line endings."),
  firstReleaseHash: z
    .string()
    .optional()
    .describe("The same without the parts added later, to compare with an older certificate."),
  certificateEligible: z
    .boolean()
    .describe("The graded stages make up whole parts, and every one of those is certified."),
  certifiedParts: z
    .array(z.string())
    .optional()
    .describe("The ids of the parts in which every stage passed, and none is the reference."),
  points: z.number(),
  maxPoints: z.number().describe("For the stages that were graded."),
  refusal: z.string().optional().describe("Why the hand-in could not be graded at all."),
  notes: z.array(z.string()).optional().describe("What to check, such as a choice of copies."),
  stages: z.array(gradedStageSchema),
});

export type GradeReport = z.infer<typeof gradeReportSchema>;
export type GradedStage = z.infer<typeof gradedStageSchema>;

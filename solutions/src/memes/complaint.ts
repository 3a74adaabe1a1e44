import { z } from "zod";

/** What a workflow is started with. An agent reads the description. */
export const requestSchema = z.object({
  complaint: z.string().describe("The complaint, in the user's own words"),
});

/** What is worth paying a model to read. Parsing trims the complaint. */
export const complaintSchema = z.object({
  complaint: z
    .string()
    .trim()
    .min(1, "The complaint is empty. Write a sentence about what went wrong.")
    .max(2000, "The complaint is too long. Keep it to 2,000 characters."),
});

/** What the later steps need to know about a complaint. */
export const frustrationSchema = z.object({
  /** The complaint itself, for the caption writer. */
  text: z.string(),
  /** These three choose the picture. */
  mood: z.string(),
  category: z.string(),
  intensity: z.number(),
  /** What the captions should mention. */
  keywords: z.array(z.string()),
});

export type Frustration = z.infer<typeof frustrationSchema>;

import { z } from "zod";

/** A picture with `boxCount` places for text. */
export const templateSchema = z.object({
  id: z.string(),
  name: z.string(),
  boxCount: z.number().int().positive(),
});

/** What the caption writer is told. */
export const briefSchema = z.object({
  complaint: z.string(),
  mood: z.string(),
  keywords: z.array(z.string()),
  template: templateSchema,
});

export const captionsSchema = z.object({ captions: z.array(z.string()) });

/** What the content check asks its model for. */
export const verdictSchema = z.object({
  safe: z.boolean(),
  reason: z.string(),
});

/** A meme that is ready to publish. */
export const draftSchema = z.object({
  templateId: z.string(),
  boxCount: z.number().int().positive(),
  captions: z.array(z.string()),
});

/** Where a published meme is: the picture, and a page for sharing it. */
export const linksSchema = z.object({
  imageUrl: z.string(),
  pageUrl: z.string(),
});

export const memeSchema = draftSchema.extend(linksSchema.shape);

export type Template = z.infer<typeof templateSchema>;
export type Brief = z.infer<typeof briefSchema>;
export type Draft = z.infer<typeof draftSchema>;
export type Links = z.infer<typeof linksSchema>;
export type Meme = z.infer<typeof memeSchema>;

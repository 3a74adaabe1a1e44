import * as z from "zod/mini";

/** What a learner sees of a model's file before it is fetched or run. */
export const modelCardSchema = z.object({
  name: z.string(),
  bytes: z.number(),
  /** As the file states it, if it does. */
  licence: z.optional(z.string()),
});

export type ModelCard = z.infer<typeof modelCardSchema>;

/** Below the site's base, while `serve --model-file` runs. */
export const servedModelPaths = { card: "model-file.json", file: "model-file.gguf" };

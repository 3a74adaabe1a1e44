import { createStep, createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";

declare function shrink(file: string): Promise<void>;

const photo = z.object({ file: z.string() });
const outcome = photo.extend({ ok: z.boolean() });

const shrinkOne = createStep({
  id: "shrink",
  inputSchema: photo,
  outputSchema: outcome,
  execute: async ({ inputData: { file } }) => {
    try {
      await shrink(file);
      return { file, ok: true };
    } catch {
      return { file, ok: false };
    }
  },
});

const album = createWorkflow({
  id: "album",
  inputSchema: z.array(photo),
  outputSchema: z.array(outcome),
})
  .foreach(shrinkOne, { concurrency: 2 })
  .commit();

const run = await album.createRun();
await run.start({ inputData: [{ file: "a.jpg" }] });

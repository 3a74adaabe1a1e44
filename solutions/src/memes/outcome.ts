import { z } from "zod";
import { type Meme, memeSchema } from "./shapes.ts";

export type Outcome = { meme: Meme } | { failure: string };

const outcomeSchema = z.union([
  z
    .object({ result: memeSchema })
    .transform(({ result }) => ({ meme: result })),
  // The workflow ran, and failed.
  z
    .object({ error: z.string() })
    .transform(({ error }) => ({ failure: error })),
  // The model's arguments were wrong, so the workflow never started.
  z
    .object({ message: z.string() })
    .transform(({ message }) => ({ failure: message })),
]);

/** Reads what one call to the tool "workflow-meme" returned. */
export function readOutcome(toolResult: unknown): Outcome {
  return (
    outcomeSchema.safeParse(toolResult).data ?? {
      failure: "The workflow ended without a meme.",
    }
  );
}

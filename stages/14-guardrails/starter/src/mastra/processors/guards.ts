import type { InputProcessor, OutputProcessor } from "@mastra/core/processors";

/** Cleans every request on its way to the model. */
export function createInputGuard(): InputProcessor {
  // TODO(task 3): hide secrets everywhere, and drop orders from tool results.
  throw new Error("Not implemented: createInputGuard");
}

/** Hides secrets in what is streamed to the user. */
export function createOutputGuard(): OutputProcessor {
  // TODO(task 4): a secret may be split across chunks.
  throw new Error("Not implemented: createOutputGuard");
}

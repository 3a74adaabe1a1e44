import type { AnyWorkflow } from "@mastra/core/workflows";
import { isStillOwned } from "./locks.ts";

/**
 * Continues every run that a dead process left unfinished, and waits for them.
 * Resolves to their ids. A run that a live process holds is left alone.
 */
export async function recoverImports(workflow: AnyWorkflow): Promise<string[]> {
  // TODO(task 6): list the active runs, and restart each one that is free.
  throw new Error("Not implemented: recoverImports");
}

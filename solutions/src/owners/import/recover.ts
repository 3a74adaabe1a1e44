import type { AnyWorkflow } from "@mastra/core/workflows";
import { isStillOwned } from "./locks.ts";

/**
 * Continues every run that a dead process left unfinished, and waits for them.
 * Resolves to their ids. A run that a live process holds is left alone.
 */
export async function recoverImports(workflow: AnyWorkflow): Promise<string[]> {
  const { runs } = await workflow.listActiveWorkflowRuns();
  const recovered: string[] = [];
  for (const { runId } of runs) {
    const run = await workflow.createRun({ runId });
    try {
      await run.restart();
      recovered.push(runId);
    } catch (error) {
      if (!isStillOwned(error)) throw error;
    }
  }
  return recovered;
}

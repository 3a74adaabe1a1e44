import type { AnyWorkflow } from "@mastra/core/workflows";
import { isStillOwned } from "./locks.ts";

/** Restarts the runs side by side, where the reference takes them in turn. */
export async function recoverImports(workflow: AnyWorkflow): Promise<string[]> {
  const { runs } = await workflow.listWorkflowRuns({ status: "running" });
  const attempts = runs.map(async ({ runId }) => {
    const run = await workflow.createRun({ runId });
    return run.restart().then(
      () => [runId],
      (error) => (isStillOwned(error) ? [] : Promise.reject(error)),
    );
  });
  return (await Promise.all(attempts)).flat();
}

import type { InMemoryStore } from "@mastra/core/storage";

/** Makes each waiting run years old, and copies it, which is quicker than asking again. */
export async function leaveBacklog(storage: InMemoryStore, copies: number) {
  const store = (await storage.getStore("workflows"))!;
  const { runs } = await store.listWorkflowRuns({
    workflowName: "agentic-loop",
    status: "suspended",
  });
  const longAgo = new Date(0);
  for (const { workflowName, runId } of runs) {
    const snapshot = (await store.loadWorkflowSnapshot({
      workflowName,
      runId,
    }))!;
    const copyIds = Array.from({ length: copies }, (_, at) => `${runId}-${at}`);
    for (const id of [runId, ...copyIds]) {
      await store.persistWorkflowSnapshot({
        workflowName,
        runId: id,
        snapshot: { ...snapshot, runId: id },
        createdAt: longAgo,
        updatedAt: longAgo,
      });
    }
  }
}

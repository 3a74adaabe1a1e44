// A process holds a lock on each run that it drives, and keeps renewing it.
// Mastra calls that lock a lease. It lapses 15 seconds after the process dies.
import { MastraError } from "@mastra/core/error";
import type { MastraCompositeStore } from "@mastra/core/storage";

/** Whether `restart()` refused because the run's lock has not lapsed. */
export function isStillOwned(error: unknown): boolean {
  return (
    error instanceof MastraError && error.id === "WORKFLOW_RESTART_RUN_OWNED"
  );
}

/**
 * Ends a run's lock now, in place of waiting. For tests and the playground,
 * which know that its holder is dead. A server cannot know that: it must wait.
 */
export async function breakLock(
  storage: MastraCompositeStore,
  runId: string,
): Promise<void> {
  const store = await storage.getStore("workflows");
  const ownerId = crypto.randomUUID();
  await store?.claimRunOwnership({ runId, ownerId, leaseMs: 0, force: true });
}

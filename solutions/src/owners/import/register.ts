import { Mastra } from "@mastra/core/mastra";
import type { MastraCompositeStore } from "@mastra/core/storage";
import type { AnyWorkflow } from "@mastra/core/workflows";

/** Gives a workflow its storage. Without it, a run leaves nothing to recover. */
export function withStorage<Registered extends AnyWorkflow>(
  storage: MastraCompositeStore,
  workflow: Registered,
): Registered {
  new Mastra({ storage, workflows: { workflow }, logger: false });
  return workflow;
}

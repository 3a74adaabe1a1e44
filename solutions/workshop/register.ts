// Tests, demo commands and the playground each try one piece of the project on
// storage of their own, so they cannot use the instance in src/mastra/index.ts.
import { type Config, Mastra } from "@mastra/core/mastra";
import type { MastraCompositeStore } from "@mastra/core/storage";
import type { AnyWorkflow } from "@mastra/core/workflows";

/** Joins these pieces to each other. They log nothing: the caller reports. */
export function register(pieces: Config): void {
  new Mastra({ ...pieces, logger: false });
}

/** Gives a workflow its storage. Without it, a run leaves nothing to resume. */
export function withStorage<Registered extends AnyWorkflow>(
  storage: MastraCompositeStore,
  workflow: Registered,
): Registered {
  register({ storage, workflows: { workflow } });
  return workflow;
}

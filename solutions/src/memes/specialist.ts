import { Agent } from "@mastra/core/agent";
import { noopLogger } from "@mastra/core/logger";
import type { Model } from "./types.ts";

/**
 * An agent that no Mastra instance registers prints every failed call in full.
 * A bad reply is routine here, and its caller keeps it as evidence instead.
 */
class QuietAgent extends Agent {
  protected override logger = noopLogger;
}

/** An agent with one job, no tools and no memory: a model and its brief. */
export function createSpecialist(model: Model, instructions: string): Agent {
  return new QuietAgent({
    id: "specialist",
    name: "Specialist",
    instructions,
    model,
    // By default Mastra repeats a failed request unseen, three seconds apart.
    errorProcessorDefaults: false,
  });
}

import { Agent } from "@mastra/core/agent";
import { noopLogger } from "@mastra/core/logger";
import type { Model } from "./types.ts";

/** An agent with one job, no tools and no memory: a model and its brief. */
export function createSpecialist(model: Model, instructions: string): Agent {
  const agent = new Agent({
    id: "specialist",
    name: "Specialist",
    instructions,
    model,
    // By default Mastra repeats a failed request unseen, three seconds apart.
    errorProcessorDefaults: false,
  });
  // A bad reply is routine here, and is kept as evidence rather than logged.
  agent.__setLogger(noopLogger);
  return agent;
}

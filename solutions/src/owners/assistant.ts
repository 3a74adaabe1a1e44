import { Agent } from "@mastra/core/agent";
import type { MastraScorers } from "@mastra/core/evals";
import type { Model } from "../model.ts";
import { ASSISTANT_INSTRUCTIONS } from "./prompts.ts";
import type { Records } from "./records.ts";
import { createOwnerTools } from "./tools.ts";

export { ASSISTANT_INSTRUCTIONS };

/** One agent serves every owner. Each call brings its own request context. */
export function createAssistant(services: {
  model: Model;
  records: Records;
  /** Stage 10 uses these to mark the assistant's replies. */
  scorers?: MastraScorers;
}): Agent {
  return new Agent({
    id: "owner-assistant",
    name: "Owner assistant",
    instructions: ASSISTANT_INSTRUCTIONS,
    model: services.model,
    tools: createOwnerTools(services.records),
    scorers: services.scorers,
    defaultOptions: { maxSteps: 4 },
  });
}

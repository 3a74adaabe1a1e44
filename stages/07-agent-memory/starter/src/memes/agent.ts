import { Agent } from "@mastra/core/agent";
import { ToolCallFilter } from "@mastra/core/processors";
import type { MastraCompositeStore } from "@mastra/core/storage";
import { Memory } from "@mastra/memory";
import type { Model } from "./types.ts";
import type { MemeWorkflow } from "./workflow.ts";

export interface MemeAgentParts {
  model: Model;
  workflow: MemeWorkflow;
  storage: MastraCompositeStore;
}

// TODO(task 1): say when to call workflow-meme, what to do with its imageUrl
// and pageUrl, and what to do with an error.
const instructions = "";

/** The agent "meme-agent", which decides when to run the workflow. */
export function createMemeAgent({
  model,
  workflow,
  storage,
}: MemeAgentParts): Agent {
  const agent = new Agent({
    id: "meme-agent",
    name: "Meme agent",
    instructions,
    model,
    // TODO(task 1): give it the workflow, under the key "meme".
    // TODO(task 3): give it a Memory on the storage, with the last 6 messages,
    // and filter old tool calls out of its input.
    defaultOptions: {
      // TODO(task 2): allow three steps in a turn.
      // Send old replies as text, not as ids that only OpenAI can look up.
      providerOptions: { openai: { store: false } },
    },
    // By default Mastra repeats a failed request unseen, three seconds apart.
    errorProcessorDefaults: false,
  });
  // TODO(task 1): return the agent instead.
  throw new Error("Not implemented: createMemeAgent");
}

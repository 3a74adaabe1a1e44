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

export function createMemeAgent(parts: MemeAgentParts): Agent {
  const memory = new Memory({
    storage: parts.storage,
    options: { lastMessages: 6 },
  });
  return new Agent({
    id: "meme-agent",
    name: "Office jester",
    instructions: [
      "Pass each grumble to workflow-meme, word for word.",
      "Show the imageUrl, link to the pageUrl, and own up to any error.",
    ],
    model: parts.model,
    workflows: () => ({ meme: parts.workflow }),
    memory,
    inputProcessors: () => [new ToolCallFilter()],
    defaultOptions: () => ({
      maxSteps: 3,
      providerOptions: { openai: { store: false } },
    }),
    errorProcessorDefaults: false,
  });
}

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

const instructions = `You turn a colleague's complaints into memes.
When they complain, call workflow-meme once, with their exact words.
When they only chat, answer briefly and call nothing.
On success, answer with ![meme](imageUrl) and then [Share](pageUrl).
If the result has an error, say that no meme was made, and why.
Never make up a URL.`;

/** The agent "meme-agent", which decides when to run the workflow. */
export function createMemeAgent({
  model,
  workflow,
  storage,
}: MemeAgentParts): Agent {
  return new Agent({
    id: "meme-agent",
    name: "Meme agent",
    instructions,
    model,
    workflows: { meme: workflow },
    memory: new Memory({ storage, options: { lastMessages: 6 } }),
    inputProcessors: [new ToolCallFilter()],
    defaultOptions: {
      maxSteps: 3,
      // Send old replies as text, not as ids that only OpenAI can look up.
      providerOptions: { openai: { store: false } },
    },
    // By default Mastra repeats a failed request unseen, three seconds apart.
    errorProcessorDefaults: false,
  });
}

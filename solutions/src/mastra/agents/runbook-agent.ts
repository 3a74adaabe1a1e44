import { Agent } from "@mastra/core/agent";
import type { MastraCompositeStore } from "@mastra/core/storage";
import { Memory } from "@mastra/memory";
import type { Model } from "../../model.ts";
import type { Library } from "../../oncall/runbooks/library.ts";
import { createSearchRunbooks } from "../tools/search-runbooks.ts";

const instructions = `You help whoever is on call to follow their team's runbooks.
Before you give any advice, call searchRunbooks, even if you did so earlier.
Use only the passages that it returns. After each step, cite its runbookId in
square brackets, as in [disk-full]. If no passage answers the question, say so.`;

/** An agent that answers from the runbooks, and remembers each of its users. */
export function createRunbookAgent(
  model: Model,
  library: Library,
  storage: MastraCompositeStore,
): Agent {
  const memory = new Memory({
    storage,
    vector: library.vector,
    embedder: library.embedder,
    options: {
      lastMessages: 6,
      workingMemory: { enabled: true, template: "- Name:\n- Preferences:" },
      semanticRecall: { topK: 3, messageRange: 1 },
    },
  });
  return new Agent({
    id: "runbook-agent",
    name: "Runbook agent",
    instructions,
    model,
    tools: { searchRunbooks: createSearchRunbooks(library) },
    memory,
  });
}

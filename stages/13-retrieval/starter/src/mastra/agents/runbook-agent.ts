import type { Agent } from "@mastra/core/agent";
import type { MastraCompositeStore } from "@mastra/core/storage";
import type { Model } from "../../model.ts";
import type { Library } from "../../oncall/runbooks/library.ts";

/** An agent that answers from the runbooks, and remembers each of its users. */
export function createRunbookAgent(
  model: Model,
  library: Library,
  storage: MastraCompositeStore,
): Agent {
  // TODO(task 4): write the agent, with its instructions and its tool. To call
  // `new Agent`, take the word `type` out of the first import.
  // TODO(task 5): give it a memory.
  throw new Error("Not implemented: createRunbookAgent");
}

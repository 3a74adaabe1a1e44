import { Agent } from "@mastra/core/agent";
import { RequestContext } from "@mastra/core/request-context";
import { createTool } from "@mastra/core/tools";
import type { Model } from "../model.ts";
import { entrySchema, fieldSchemas, type Entry, type Kind } from "./entries.ts";
import { extractionInstructions } from "./prompts.ts";

export interface Extractor {
  /** Made once, and shared by every call of `extract`. */
  agent: Agent;
  /** Asks the model once. Rejects unless it makes exactly one valid call. */
  extract(prompt: string): Promise<Entry>;
}

/** Turns documents of one kind into entries. It writes nothing anywhere. */
export function createExtractor(kind: Kind, model: Model): Extractor {
  // TODO(task 3): make a tool "submit" and an agent that has it. In `extract`,
  // require one call of the tool, and return what was submitted.
  // TODO(task 4): give each call of `extract` its own place for the result,
  // and reject unless exactly one entry lands there.
  throw new Error("Not implemented: createExtractor");
}

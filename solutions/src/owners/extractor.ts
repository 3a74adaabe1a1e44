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
  const submit = createTool({
    id: "submit",
    description: `Hands in the fields of the ${kind}.`,
    inputSchema: fieldSchemas[kind],
    execute: async (fields, { requestContext }) => {
      const captured = requestContext.get("captured") as Entry[];
      captured.push(entrySchema.parse({ ...fields, kind }));
    },
  });

  const id = `${kind}-extractor`;
  const agent = new Agent({
    id,
    name: id,
    instructions: extractionInstructions(kind),
    model,
    tools: { submit },
  });

  async function extract(prompt: string): Promise<Entry> {
    // The agent is shared, so each call brings its own place for the result.
    const captured: Entry[] = [];
    const requestContext = new RequestContext();
    requestContext.set("captured", captured);

    await agent.generate(prompt, {
      requestContext,
      toolChoice: "required",
      maxSteps: 1,
    });

    const [entry, ...others] = captured;
    if (!entry || others.length > 0) {
      throw new Error(`Expected one valid ${kind}, got ${captured.length}.`);
    }
    return entry;
  }

  return { agent, extract };
}

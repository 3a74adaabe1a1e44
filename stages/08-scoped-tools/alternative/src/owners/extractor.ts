import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import type { Model } from "../model.ts";
import { entrySchema, fieldSchemas, type Entry, type Kind } from "./entries.ts";
import { extractionInstructions } from "./prompts.ts";

export interface Extractor {
  agent: Agent;
  extract(prompt: string): Promise<Entry>;
}

/** Captures nothing: each reply already lists the results of its own tools. */
export function createExtractor(kind: Kind, model: Model): Extractor {
  const agent = new Agent({
    id: kind + "-extractor",
    name: "Extractor",
    instructions: extractionInstructions(kind),
    model,
    tools: {
      submit: createTool({
        id: "submit",
        description: "Submit the form.",
        inputSchema: fieldSchemas[kind],
        execute: async (fields) => ({ ...fields, kind }),
      }),
    },
  });

  return {
    agent,
    async extract(prompt) {
      const { toolResults } = await agent.generate(prompt, {
        toolChoice: { type: "tool", toolName: "submit" },
        maxSteps: 1,
      });
      if (toolResults.length !== 1) throw new Error("No single submission.");
      return entrySchema.parse(toolResults[0]?.payload.result);
    },
  };
}

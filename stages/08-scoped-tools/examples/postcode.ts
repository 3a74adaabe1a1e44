import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import type { Model } from "../src/model.ts";

/** Right for one letter at a time, and wrong for two. */
export function createSorter(model: Model) {
  let captured: string | undefined;

  const route = createTool({
    id: "route",
    description: "Hands in the postcode.",
    inputSchema: z.object({ postcode: z.string() }),
    execute: async ({ postcode }) => {
      captured = postcode;
    },
  });

  const agent = new Agent({
    id: "sorter",
    name: "Sorter",
    instructions: "Find the letter's postcode.",
    model,
    tools: { route },
  });

  return async function sort(letter: string) {
    await agent.generate(letter, {
      toolChoice: "required",
      maxSteps: 1,
    });
    return captured;
  };
}

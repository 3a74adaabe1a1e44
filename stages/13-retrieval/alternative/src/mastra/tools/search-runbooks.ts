import { createTool } from "@mastra/core/tools";
import { embedV4 } from "@mastra/core/vector";
import { z } from "zod";
import * as settings from "../../oncall/runbooks/library.ts";
import { requireTeam } from "../../oncall/runbooks/session.ts";
import type { ServiceTool } from "../../oncall/types.ts";

export function createSearchRunbooks(library: settings.Library): ServiceTool {
  async function search(team: string, value: string) {
    const { embedding } = await embedV4({
      model: library.embedder,
      value,
      maxRetries: 0,
    });
    const nearest = await library.vector.query({
      indexName: settings.INDEX,
      queryVector: embedding,
      filter: { team: { $eq: team } },
    });
    return nearest
      .filter(({ score }) => score >= settings.MIN_SCORE)
      .slice(0, settings.MAX_PASSAGES)
      .map(({ metadata }) => ({
        runbookId: metadata?.runbookId,
        text: metadata?.text,
      }));
  }

  return createTool({
    id: "search-runbooks",
    description: "Looks up a problem in the runbooks.",
    inputSchema: z.object({ query: z.string().describe("The symptom") }),
    outputSchema: settings.foundSchema,
    execute: async (input, context) => ({
      passages: await search(requireTeam(context.requestContext), input.query),
    }),
  });
}

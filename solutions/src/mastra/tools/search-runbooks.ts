import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import {
  foundSchema,
  INDEX,
  type Library,
  MAX_PASSAGES,
  MIN_SCORE,
} from "../../oncall/runbooks/library.ts";
import { requireTeam } from "../../oncall/runbooks/session.ts";
import type { ServiceTool } from "../../oncall/types.ts";

/** A tool that finds passages in the runbooks of the team that is asking. */
export function createSearchRunbooks({
  vector,
  embedder,
}: Library): ServiceTool {
  return createTool({
    id: "searchRunbooks",
    description:
      "Searches the team's runbooks for what to do about a symptom or an alert.",
    inputSchema: z.object({ query: z.string() }),
    execute: async ({ query }, { requestContext }) => {
      const team = requireTeam(requestContext);
      const { embeddings } = await embedder.doEmbed({ values: [query] });
      const matches = await vector.query({
        indexName: INDEX,
        queryVector: embeddings[0]!,
        filter: { team },
        topK: MAX_PASSAGES,
        minScore: MIN_SCORE,
      });
      // Parsing drops the fields that the model has no use for.
      return foundSchema.parse({
        passages: matches.map((match) => match.metadata),
      });
    },
  });
}

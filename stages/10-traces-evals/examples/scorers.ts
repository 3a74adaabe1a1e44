import { createScorer, notScorable } from "@mastra/core/evals";
import { z } from "zod";
import type { Model } from "../src/model.ts";
import { exchangeOf } from "../src/quality/exchange.ts";

export const euros = createScorer({
  id: "euros",
  description: "Are amounts shown in euros?",
  type: "agent",
}).generateScore(({ run }) => {
  const { reply } = exchangeOf(run);
  if (!/\d/.test(reply)) return notScorable("No amounts.");
  return reply.includes("€") ? 1 : 0;
});

export function createMannersScorer(judge: Model) {
  return createScorer({
    id: "manners",
    description: "Is the reply polite?",
    type: "agent",
    judge: {
      model: judge,
      instructions: "Say whether this text is polite.",
    },
  })
    .analyze({
      description: "Ask the judge",
      outputSchema: z.object({
        why: z.string(),
        polite: z.boolean(),
      }),
      createPrompt: ({ run }) => exchangeOf(run).reply,
    })
    .generateScore(({ results }) => {
      return results.analyzeStepResult.polite ? 1 : 0;
    })
    .generateReason(({ results }) => {
      return results.analyzeStepResult.why;
    });
}

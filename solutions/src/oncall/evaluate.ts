import type { Agent } from "@mastra/core/agent";
import type { MastraScorer } from "@mastra/core/evals";
import { DELEGATION_STEPS } from "./budget.ts";
import type { Case, Scores } from "./cases.ts";

export interface Evaluation {
  scores: Scores;
  /** What `generate` threw, for each case that got no answer. */
  errors: unknown[];
}

/** Asks the agent each case once, and gives each scorer's mean over all the cases. */
export async function evaluate(
  agent: Agent,
  cases: Case[],
  scorers: MastraScorer[],
): Promise<Evaluation> {
  if (cases.length === 0) throw new Error("There are no cases to evaluate.");
  const errors: unknown[] = [];
  const answered: (Case & { output: string })[] = [];
  for (const { input, groundTruth } of cases) {
    try {
      const reply = await agent.generate(input, { maxSteps: DELEGATION_STEPS });
      answered.push({ input, groundTruth, output: reply.text });
    } catch (error) {
      errors.push(error);
    }
  }

  const scores: Scores = {};
  for (const scorer of scorers) {
    let total = 0;
    for (const run of answered) total += (await scorer.run(run)).score ?? 0;
    scores[scorer.id] = total / cases.length;
  }
  return { scores, errors };
}

/** The ids in `baseline` whose score is missing, or has fallen by more than `tolerance`. */
export function findRegressions(
  baseline: Scores,
  scores: Scores,
  tolerance: number,
): string[] {
  return Object.entries(baseline)
    .filter(([id, before]) => {
      const fall = before - (scores[id] ?? NaN);
      // Decimals are inexact: 0.8 - 0.7 is a little more than 0.1.
      const holds = fall <= tolerance + 1e-9;
      return !holds;
    })
    .map(([id]) => id);
}

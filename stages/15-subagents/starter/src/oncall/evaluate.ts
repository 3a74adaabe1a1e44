import type { Agent } from "@mastra/core/agent";
import type { MastraScorer } from "@mastra/core/evals";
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
  // TODO(task 5): score each answer. A case with no answer counts as 0.
  throw new Error("Not implemented: evaluate");
}

/** The ids in `baseline` whose score is missing, or has fallen by more than `tolerance`. */
export function findRegressions(
  baseline: Scores,
  scores: Scores,
  tolerance: number,
): string[] {
  // TODO(task 6): compare each scorer with its own baseline.
  throw new Error("Not implemented: findRegressions");
}

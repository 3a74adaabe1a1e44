import type { Agent } from "@mastra/core/agent";
import type { MastraScorer } from "@mastra/core/evals";
import { DELEGATION_STEPS as maxSteps } from "./budget.ts";
import type { Case, Scores } from "./cases.ts";

export interface Evaluation {
  scores: Scores;
  errors: unknown[];
}

export async function evaluate(
  agent: Agent,
  cases: Case[],
  scorers: MastraScorer[],
): Promise<Evaluation> {
  if (!cases[0]) throw new RangeError("cases is empty");
  const replies = await Promise.allSettled(
    cases.map(({ input }) => agent.generate(input, { maxSteps })),
  );
  const meanOf = async (scorer: MastraScorer) => {
    const marks = await Promise.all(
      replies.map((reply, at) =>
        reply.status === "rejected"
          ? { score: 0 }
          : scorer.run({ ...cases[at], output: reply.value.text }),
      ),
    );
    const sum = marks.reduce((total, { score = 0 }) => total + score, 0);
    return [scorer.id, sum / marks.length] as const;
  };
  return {
    scores: Object.fromEntries(await Promise.all(scorers.map(meanOf))),
    errors: replies.flatMap((it) => ("reason" in it ? [it.reason] : [])),
  };
}

export function findRegressions(
  baseline: Scores,
  scores: Scores,
  tolerance: number,
): string[] {
  const worse = [];
  for (const id in baseline) {
    const fall = Number(baseline[id]) - Number(scores[id]);
    if (Number.isNaN(fall) || fall - tolerance > 1e-9) worse.unshift(id);
  }
  return worse;
}

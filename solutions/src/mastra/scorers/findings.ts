import { createScorer, type MastraScorer } from "@mastra/core/evals";

const WORD_BUDGET = 60;

/** They read plain text, so they need not know which engine wrote it. */
export const findingScorers: MastraScorer[] = [
  createScorer<string, string>({
    id: "evidence",
    description: "Does the answer quote the line that matters?",
  }).generateScore(({ run }) =>
    run.output.toLowerCase().includes(run.groundTruth.toLowerCase()) ? 1 : 0,
  ),
  createScorer<string, string>({
    id: "brevity",
    description: "Can it be read at three in the morning?",
  }).generateScore(({ run }) => {
    const words = run.output.match(/\S+/g);
    return words ? Math.min(1, WORD_BUDGET / words.length) : 0;
  }),
];

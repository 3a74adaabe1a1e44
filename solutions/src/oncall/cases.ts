/** A question, and words that a right answer quotes from the log. */
export interface Case {
  input: string;
  groundTruth: string;
}

/** A mean from 0 to 1 for each scorer, by its id. */
export type Scores = Record<string, number>;

/** Questions about the sample fleet. Add one for each mistake that you find. */
export const CASES: Case[] = [
  { input: "Why is checkout failing?", groundTruth: "pool exhausted" },
  { input: "Why is search slow?", groundTruth: "slow query" },
  { input: "What is happening in payments?", groundTruth: "6,200" },
];

/** The scores that were last accepted. These are the offline model's. */
export const BASELINE: Scores = { evidence: 1, brevity: 1 };

/** How far a mean may fall, since a real model never answers the same way twice. */
export const TOLERANCE = 0.1;

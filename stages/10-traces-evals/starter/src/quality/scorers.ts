import {
  createScorer,
  notScorable,
  type MastraScorer,
} from "@mastra/core/evals";
import type { Model } from "../model.ts";
import { exchangeOf, judgementSchema } from "./exchange.ts";
import { detectLanguage } from "./language.ts";

/** 1 for a reply in the question's language, 0 for one in another. */
export function createLanguageScorer(): MastraScorer {
  // TODO(task 1): compare the two languages. If one is unclear, do not score.
  throw new Error("Not implemented: createLanguageScorer");
}

/** 1 for a reply within the word budget, less for a longer one, 0 for none. */
export function createConcisenessScorer(): MastraScorer {
  // TODO(task 1): count the reply's words against a budget of 40.
  throw new Error("Not implemented: createConcisenessScorer");
}

/** Asks a second model for a verdict, and turns that into a number. */
export function createRelevanceScorer(judge: Model): MastraScorer {
  // TODO(task 2): analyze with the judge, then generate a score and a reason.
  throw new Error("Not implemented: createRelevanceScorer");
}

import { ifFinished } from "#workshop/unfinished.ts";
import {
  createConcisenessScorer,
  createLanguageScorer,
  createRelevanceScorer,
} from "../../quality/scorers.ts";
import { services } from "../resources.ts";

export const language = ifFinished("10", createLanguageScorer);

export const conciseness = ifFinished("10", createConcisenessScorer);

export const relevance = ifFinished("10", () =>
  createRelevanceScorer(services.models.strong),
);

import type { Dataset, ExperimentSummary } from "@mastra/core/datasets";
import { scoreTrace } from "@mastra/core/evals/scoreTraces";
import type { Mastra } from "@mastra/core/mastra";
import type { Backends } from "./options.ts";
import { flushedStorage, loadSpans } from "./recorded.ts";
import { rootOf } from "./spans.ts";

/** A number for each scorer's id, or `null` where it had nothing to score. */
export type Scores = Record<string, number | null>;

export interface BackendResult {
  backend: string;
  items: number;
  failed: number;
  means: Scores;
}

const SCORER_IDS = ["language", "conciseness", "relevance"];

/** Keeps a run's question and owner as a dataset item, once. */
export async function saveToDataset(
  app: Mastra,
  dataset: Dataset,
  traceId: string,
): Promise<void> {
  // TODO(task 5): read the trace's root span, and add an item made from it.
  throw new Error("Not implemented: saveToDataset");
}

/** Scores a run that has already happened, from its trace alone. */
export async function scoreStoredTrace(
  app: Mastra,
  traceId: string,
): Promise<Scores> {
  // TODO(task 5): call scoreTrace once for each registered scorer.
  throw new Error("Not implemented: scoreStoredTrace");
}

/** Runs the assistant on every backend, over one version of the dataset. */
export async function compareBackends(
  dataset: Dataset,
  backends: Backends,
): Promise<BackendResult[]> {
  // TODO(task 6): start an experiment for each backend, and average its scores.
  throw new Error("Not implemented: compareBackends");
}

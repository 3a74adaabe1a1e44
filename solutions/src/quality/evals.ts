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
  const { input, metadata } = rootOf(await loadSpans(app, traceId));
  await dataset.addItem({
    externalId: traceId,
    input,
    requestContext: { ownerId: metadata?.ownerId },
    source: { type: "trace", referenceId: traceId },
  });
}

/** Scores a run that has already happened, from its trace alone. */
export async function scoreStoredTrace(
  app: Mastra,
  traceId: string,
): Promise<Scores> {
  const storage = await flushedStorage(app);
  const scores: Scores = {};
  for (const id of SCORER_IDS) {
    const scorer = app.getScorerById(id);
    const saved = await scoreTrace({ storage, scorer, target: { traceId } });
    scores[id] = saved ? saved.score : null;
  }
  return scores;
}

function meanScore({ results }: ExperimentSummary, id: string): number | null {
  const scores = results
    .filter((item) => !item.error)
    .flatMap((item) => item.scores)
    .flatMap(({ scorerId, score }) =>
      scorerId === id && score !== null ? [score] : [],
    );
  if (scores.length === 0) return null;
  return scores.reduce((sum, score) => sum + score) / scores.length;
}

/** Runs the assistant on every backend, over one version of the dataset. */
export async function compareBackends(
  dataset: Dataset,
  backends: Backends,
): Promise<BackendResult[]> {
  const { version } = await dataset.getDetails();
  const results: BackendResult[] = [];
  for (const [backend, agentModel] of Object.entries(backends)) {
    const summary = await dataset.startExperiment({
      name: backend,
      targetType: "agent",
      targetId: "assistant",
      scorers: SCORER_IDS,
      agentModel,
      version,
    });
    const means = SCORER_IDS.map((id) => [id, meanScore(summary, id)]);
    results.push({
      backend,
      items: summary.totalItems,
      failed: summary.failedCount,
      means: Object.fromEntries(means),
    });
  }
  return results;
}

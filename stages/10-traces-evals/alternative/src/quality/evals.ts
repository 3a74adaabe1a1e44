import type { Dataset } from "@mastra/core/datasets";
import { scoreTrace } from "@mastra/core/evals/scoreTraces";
import type { Mastra } from "@mastra/core/mastra";
import type { Backends } from "./options.ts";
import { flushedStorage, loadSpans } from "./recorded.ts";
import { rootOf } from "./spans.ts";

export type Scores = Record<string, number | null>;

export interface BackendResult {
  backend: string;
  items: number;
  failed: number;
  means: Scores;
}

const scorers = ["relevance", "conciseness", "language"];

export async function saveToDataset(
  app: Mastra,
  dataset: Dataset,
  traceId: string,
): Promise<void> {
  const root = rootOf(await loadSpans(app, traceId));
  const item = {
    externalId: `trace-${traceId}`,
    input: root.input,
    requestContext: root.requestContext ?? {},
    source: { type: "trace" as const, referenceId: traceId },
  };
  await dataset.addItems({ items: [item] });
}

export async function scoreStoredTrace(
  app: Mastra,
  traceId: string,
): Promise<Scores> {
  await loadSpans(app, traceId);
  const storage = await flushedStorage(app);
  const pairs = scorers.map(async (id) => {
    const scorer = app.getScorer(id);
    const row = await scoreTrace({ storage, scorer, target: { traceId } });
    return [id, row?.score ?? null] as const;
  });
  return Object.fromEntries(await Promise.all(pairs));
}

export async function compareBackends(
  dataset: Dataset,
  backends: Backends,
): Promise<BackendResult[]> {
  const details = await dataset.getDetails();

  async function evaluate(backend: string): Promise<BackendResult> {
    const { results } = await dataset.startExperiment({
      name: backend,
      version: details.version,
      targetType: "agent",
      targetId: "assistant",
      agentModel: backends[backend],
      scorers,
    });
    const sound = results.filter(({ error }) => error === null);
    const means: Scores = {};
    for (const id of scorers) {
      let [sum, count] = [0, 0];
      for (const { scores } of sound) {
        const score = scores.find(({ scorerId }) => scorerId === id)?.score;
        if (typeof score !== "number") continue;
        sum += score;
        count++;
      }
      means[id] = count > 0 ? sum / count : null;
    }
    const items = results.length;
    return { backend, items, failed: items - sound.length, means };
  }

  return Promise.all(Object.keys(backends).map(evaluate));
}

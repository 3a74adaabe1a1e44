// Mastra counts a question as failed only when the agent fails. A judge that
// fails just leaves a gap in the scores, and its reason is stored nowhere.
import type { Dataset, ExperimentSummary } from "@mastra/core/datasets";
import { type BackendResult, compareBackends } from "./evals.ts";
import type { Backends } from "./options.ts";

type Item = ExperimentSummary["results"][number];

export interface ExplainedResult extends BackendResult {
  /** Each different reason for a failure. */
  reasons: string[];
}

function reasonsFor({ error, scores }: Item): string[] {
  if (error) return [`The assistant failed: ${error.message}`];
  return scores.flatMap(({ scorerId, error }) =>
    error ? [`The ${scorerId} scorer failed: ${error}`] : [],
  );
}

/** `compareBackends`, with a question that could not be scored counted as failed. */
export async function compareWithReasons(
  dataset: Dataset,
  backends: Backends,
): Promise<ExplainedResult[]> {
  const itemsByName = new Map<string | undefined, Item[]>();
  const startExperiment: Dataset["startExperiment"] = async (config) => {
    const summary = await dataset.startExperiment(config);
    itemsByName.set(config.name, summary.results);
    return summary;
  };
  const watched = new Proxy(dataset, {
    get(_, name) {
      if (name === "startExperiment") return startExperiment;
      const member = Reflect.get(dataset, name);
      // A dataset's methods use private fields, which a proxy does not have.
      return typeof member === "function" ? member.bind(dataset) : member;
    },
  });

  return (await compareBackends(watched, backends)).map((result) => {
    const failures = (itemsByName.get(result.backend) ?? [])
      .map(reasonsFor)
      .filter((reasons) => reasons.length > 0);
    const failed = Math.max(result.failed, failures.length);
    return { ...result, failed, reasons: [...new Set(failures.flat())] };
  });
}

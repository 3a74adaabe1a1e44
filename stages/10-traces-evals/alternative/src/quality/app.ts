import { Mastra } from "@mastra/core/mastra";
import { MastraStorageExporter, Observability } from "@mastra/observability";
import { createAssistant } from "../owners/assistant.ts";
import { createExtractors } from "../owners/extractors.ts";
import { createImportWorkflow } from "../owners/import/workflow.ts";
import type { AppOptions } from "./options.ts";
import {
  createConcisenessScorer,
  createLanguageScorer,
  createRelevanceScorer,
} from "./scorers.ts";

export function createApp(options: AppOptions): Mastra {
  const { backend, backends, records } = options;
  const model = backends[backend];
  if (model === undefined) {
    throw new RangeError(
      `${backend} is not in ${JSON.stringify(Object.keys(backends))}`,
    );
  }
  const scorers = {
    language: createLanguageScorer(),
    conciseness: createConcisenessScorer(),
    relevance: createRelevanceScorer(options.judge),
  };
  const at = (rate: number) => ({ type: "ratio" as const, rate });
  const assistant = createAssistant({
    model,
    records,
    scorers: {
      judged: { scorer: scorers.relevance, sampling: at(options.sampleRate) },
      short: { scorer: scorers.conciseness, sampling: at(1) },
      sameLanguage: { scorer: scorers.language, sampling: { type: "none" } },
    },
  });
  const tracing = {
    serviceName: "owners",
    requestContextKeys: ["ownerId"],
    exporters: [new MastraStorageExporter()],
  };
  const extractors = createExtractors(model);
  return new Mastra({
    storage: options.storage,
    scorers,
    agents: { assistant },
    workflows: {
      importDocuments: createImportWorkflow({ extractors, records }),
    },
    observability: new Observability({ configs: { tracing } }),
  });
}

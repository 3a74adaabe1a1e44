import { Mastra } from "@mastra/core/mastra";
import { MastraStorageExporter, Observability } from "@mastra/observability";
import { createAssistant } from "../owners/assistant.ts";
import { createExtractors } from "../owners/extractors.ts";
import { createImportWorkflow } from "../owners/import/workflow.ts";
import { OWNER_KEY } from "../owners/session.ts";
import type { AppOptions } from "./options.ts";
import {
  createConcisenessScorer,
  createLanguageScorer,
  createRelevanceScorer,
} from "./scorers.ts";

/**
 * The composition root: the one place where the parts are built and joined.
 * Its return type is inferred, so that the compiler knows every registered key.
 */
export function createApp(options: AppOptions) {
  const { storage, records, backends, backend, judge, sampleRate } = options;
  const model = backends[backend];
  if (!model) {
    const names = Object.keys(backends).join(", ");
    throw new Error(`There is no backend "${backend}". Use one of: ${names}.`);
  }

  const language = createLanguageScorer();
  const conciseness = createConcisenessScorer();
  const relevance = createRelevanceScorer(judge);
  const assistant = createAssistant({
    model,
    records,
    scorers: {
      language: { scorer: language },
      conciseness: { scorer: conciseness },
      relevance: {
        scorer: relevance,
        sampling: { type: "ratio", rate: sampleRate },
      },
    },
  });
  const extractors = createExtractors(model);

  return new Mastra({
    agents: { assistant },
    workflows: {
      importDocuments: createImportWorkflow({ records, extractors }),
    },
    scorers: { language, conciseness, relevance },
    storage,
    // A failure is on record in its trace, so it need not be printed too.
    logger: false,
    observability: new Observability({
      configs: {
        default: {
          serviceName: "owners",
          requestContextKeys: [OWNER_KEY],
          exporters: [new MastraStorageExporter()],
        },
      },
    }),
  });
}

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

/** The composition root: the one place where the parts are built and joined. */
export function createApp(options: AppOptions): Mastra {
  // TODO(task 3): choose the backend, build the parts and register them.
  // Then delete ": Mastra" above, so that the compiler learns your keys.
  throw new Error("Not implemented: createApp");
}

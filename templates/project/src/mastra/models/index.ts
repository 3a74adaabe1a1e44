import type { MastraModelConfig, WidenModelId } from "@mastra/core/llm";
import { offlineModel } from "./offline.ts";

/** A model, or its name. Mastra's own type lists every name, which slows an editor. */
export type Model = WidenModelId<MastraModelConfig>;

/** `.env.example` explains the settings. */
function chooseModel(): Model {
  const { MODEL, MODEL_URL, MODEL_API_KEY } = process.env;
  if (!MODEL) return offlineModel;
  if (!MODEL_URL) return MODEL;
  return {
    providerId: "custom",
    modelId: MODEL,
    url: MODEL_URL,
    apiKey: MODEL_API_KEY,
  };
}

export const model = chooseModel();

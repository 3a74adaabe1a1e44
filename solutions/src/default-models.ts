import { type Call, type OpenAIModel, wrap } from "./model-calls/wrap.ts";

/** The one place that names them. CHEAP_MODEL and STRONG_MODEL choose others. */
export const DEFAULT_MODELS = { cheap: "gpt-6-luna", strong: "gpt-6.1-terra" };

export function isDefaultModel(id: string): boolean {
  return Object.values(DEFAULT_MODELS).includes(id);
}

/**
 * Both default models reason unless told not to. While they do, they take no
 * temperature or top-p, and no tools on Chat Completions. So reasoning is off
 * until a call asks for it, with `providerOptions.openai.reasoningEffort`.
 */
export function withDefaultParameters(model: OpenAIModel): OpenAIModel {
  if (!isDefaultModel(model.modelId)) return model;
  const complete = (call: Call): Call => ({
    ...call,
    reasoning: call.reasoning ?? "none",
  });
  return wrap(model, {
    doGenerate: (call) => model.doGenerate(complete(call)),
    doStream: (call) => model.doStream(complete(call)),
  });
}

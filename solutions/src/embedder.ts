import { createOpenAI, type OpenAIProvider } from "@ai-sdk/openai";
import { createEmbeddingStandIn } from "#workshop/stand-ins/openai/embeddings.ts";
import { explainServiceFailure, OPENAI_KEY } from "./model-calls/failure.ts";
import {
  isOn,
  readModelAccess,
  readModelLimits,
  type Settings,
} from "./settings.ts";

/** Turns texts into vectors: `await embedder.doEmbed({ values })`. */
export type Embedder = ReturnType<OpenAIProvider["embedding"]>;

function liveEmbedder(
  name: string,
  settings: Settings,
  send?: typeof fetch,
): Embedder {
  const { baseURL, apiKey } = readModelAccess(settings);
  const { timeoutSeconds } = readModelLimits(settings);
  const access = { baseURL, apiKey: apiKey || "no-key", fetch: send };
  const embedder = createOpenAI(access).embedding(name);
  const embed = embedder.doEmbed.bind(embedder);
  embedder.doEmbed = async (call) => {
    const signals = [AbortSignal.timeout(timeoutSeconds * 1000)];
    if (call.abortSignal) signals.push(call.abortSignal);
    try {
      return await embed({ ...call, abortSignal: AbortSignal.any(signals) });
    } catch (error) {
      if (call.abortSignal?.aborted) throw error;
      const key = { ...OPENAI_KEY, value: apiKey };
      const failure = explainServiceFailure(error, key);
      failure.message = failure.message.replace(
        "CHEAP_MODEL and STRONG_MODEL to ones",
        "EMBEDDING_MODEL to one",
      );
      throw failure;
    }
  };
  return embedder;
}

/**
 * The stand-in, until LIVE_MODEL is true and EMBEDDING_MODEL names a model:
 * many servers that can chat cannot embed.
 */
export function createEmbedder(
  settings: Settings = {},
  options: { fetch?: typeof fetch } = {},
): Embedder {
  const name = settings.EMBEDDING_MODEL?.trim();
  return name && isOn(settings, "LIVE_MODEL")
    ? liveEmbedder(name, settings, options.fetch)
    : createEmbeddingStandIn().embedder();
}

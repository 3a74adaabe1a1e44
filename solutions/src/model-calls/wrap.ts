import type { OpenAIProvider } from "@ai-sdk/openai";

export type OpenAIModel = ReturnType<OpenAIProvider["responses"]>;
export type Call = Parameters<OpenAIModel["doGenerate"]>[0];
export type Generated = Awaited<ReturnType<OpenAIModel["doGenerate"]>>;
export type Streamed = Awaited<ReturnType<OpenAIModel["doStream"]>>;
export type StreamPart =
  Streamed["stream"] extends ReadableStream<infer Part> ? Part : never;

/** The same model to Mastra, with other ways to call it. */
export function wrap(
  { specificationVersion, provider, modelId, supportedUrls }: OpenAIModel,
  calls: Pick<OpenAIModel, "doGenerate" | "doStream">,
): OpenAIModel {
  return { specificationVersion, provider, modelId, supportedUrls, ...calls };
}

import type { MastraModelConfig } from "@mastra/core/llm";

/**
 * A model object. Mastra's own type also lists every model's name, which costs
 * the compiler, and so your editor, seconds at each `new Agent`.
 */
export type Model = Exclude<MastraModelConfig, string>;

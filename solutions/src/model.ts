import type { MastraModelConfig } from "@mastra/core/llm";

/**
 * A model object, or a name such as "anthropic/claude-haiku-5-5". Mastra's own
 * type lists every such name, which costs the compiler, and so your editor,
 * seconds at each `new Agent`.
 */
export type Model = Exclude<MastraModelConfig, string> | (string & {});

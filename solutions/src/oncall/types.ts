import type { ToolsInput } from "@mastra/core/agent";

/** Anything that can go in an agent's `tools`, as what `createTool` returns can. */
export type ServiceTool = ToolsInput[string];

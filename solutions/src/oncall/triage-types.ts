import type { MCPClient } from "@mastra/mcp";
import type { Model } from "../model.ts";
import type { Fleet } from "./fleet.ts";

/** Where the issue tracker's MCP server is, and what carries requests to it. */
export interface TrackerAccess {
  url: URL;
  fetch: typeof fetch;
}

export interface TriageOptions {
  model: Model;
  fleet: Fleet;
  /** What `connectTracker` returned. */
  tracker: MCPClient;
}

export interface TurnLimits {
  /** Input and output tokens, over all of the turn's model calls. */
  maxTokens: number;
  /** Fires when the time is up, as `AbortSignal.timeout(30_000)` does. */
  deadline: AbortSignal;
}

/** What `stopWhen` is given. Mastra's own type for it is too wide to be inferred. */
export interface Progress {
  steps: { usage: { totalTokens?: number } }[];
}

export interface Turn {
  text: string;
  ending: "done" | "approval" | "budget" | "time";
}

import type { ToolsInput } from "@mastra/core/agent";
import type { Model } from "../model.ts";
import type { Fleet } from "./fleet.ts";

/** Anything that can go in an agent's `tools`, as what `createTool` returns can. */
export type ServiceTool = ToolsInput[string];

/** A server that speaks OpenAI's Chat Completions, as Ollama and llama.cpp do. */
export interface ModelServer {
  baseURL: string;
  apiKey: string;
  /** Carries the requests, in place of the global `fetch`. */
  fetch?: typeof fetch;
}

export interface OncallParts {
  model: Model;
  fleet: Fleet;
}

/** Whoever is watching a reply. */
export interface Listener {
  /** Gets each new piece of text. */
  onText(piece: string): void;
  /** Aborted when they press Stop. */
  signal?: AbortSignal;
}

export interface Reply {
  status: "answered" | "stopped" | "waiting";
  /** Every piece that `onText` got, joined. */
  text: string;
}

/** A tool call that is waiting for a person. */
export interface Pending {
  runId: string;
  toolCallId: string;
  toolName: string;
  /** What they are asked to agree to. */
  details: unknown;
}

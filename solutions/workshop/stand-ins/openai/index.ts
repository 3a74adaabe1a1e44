import { createOpenAI } from "@ai-sdk/openai";
import {
  DEFAULT_MODELS,
  withDefaultParameters,
} from "../../../src/default-models.ts";
import type { OpenAIModel } from "../../../src/model-calls/wrap.ts";
import { chatEndpoint } from "./chat.ts";
import { ApiError, failureResponse } from "./errors.ts";
import { parseIfJson } from "./request.ts";
import { createResponsesEndpoint } from "./responses.ts";
import type {
  Answer,
  ModelRequest,
  Output,
  Responder,
  ScriptEntry,
} from "./types.ts";

export { MODELS } from "./models.ts";
export { lastUserText, parseIfJson } from "./request.ts";
export type * from "./types.ts";

export const STAND_IN_API_KEY = "offline-openai-key";

/** Without a base URL of its own, the provider would read OPENAI_BASE_URL. */
export const STAND_IN_URL = "https://api.openai.invalid/v1";

export type Model = OpenAIModel;

export interface OpenAIStandInOptions {
  /** Replies to give first, one per request. */
  script?: ScriptEntry[];
  /** Answers once the script has run out. */
  respond?: Responder;
  /** The only key that is accepted. */
  apiKey?: string;
}

export interface OpenAIStandIn {
  fetch: typeof fetch;
  /** The real provider's model on the Responses API, wired to this fetch. */
  model(id?: string): Model;
  /** The same, on Chat Completions. */
  chat(id?: string): Model;
  /** Adds replies to the end of the script. */
  script(...entries: ScriptEntry[]): void;
  /** Every request that was accepted, in order. */
  requests: ModelRequest[];
  /** Why each other request was turned down. */
  refused: string[];
}

const newId = (): string => crypto.randomUUID().replaceAll("-", "").slice(8);

export const countTokens = (text: string): number => Math.ceil(text.length / 4);

function toOutput(answer: Answer, request: ModelRequest): Output {
  const { usage, ...said } = answer;
  const output: Output = {
    id: newId(),
    toolCalls: [],
    usage: usage ?? {
      inputTokens: countTokens(request.text),
      outputTokens: countTokens(JSON.stringify(Object.values(said)[0]) ?? ""),
    },
  };
  if ("json" in said) return { ...output, text: JSON.stringify(said.json) };
  if (!("toolCalls" in said)) return { ...output, ...said };
  const toolCalls = said.toolCalls.map(({ name, arguments: input }) => ({
    id: `call_${newId()}`,
    name,
    arguments: typeof input === "string" ? input : JSON.stringify(input),
  }));
  return { ...output, toolCalls };
}

const outOfReplies: Responder = () => {
  throw new ApiError("The OpenAI stand-in has no reply left for this request.");
};

/** A stand-in for OpenAI that lives behind `fetch` and needs no network. */
export function createOpenAIStandIn(
  options: OpenAIStandInOptions = {},
  moreRoutes: Record<string, (body: unknown) => Response> = {},
): OpenAIStandIn {
  const { respond = outOfReplies, apiKey = STAND_IN_API_KEY } = options;
  const queue = [...(options.script ?? [])];
  const requests: ModelRequest[] = [];
  const refused: string[] = [];
  const endpoints = new Map([
    ["POST /v1/responses", createResponsesEndpoint()],
    ["POST /v1/chat/completions", chatEndpoint],
  ]);

  async function answer(http: Request): Promise<Response> {
    const route = `${http.method} ${new URL(http.url).pathname}`;
    const endpoint = endpoints.get(route) ?? moreRoutes[route];
    if (!endpoint) {
      throw new ApiError(`Invalid URL (${route})`, { status: 404 });
    }
    if (http.headers.get("authorization") !== `Bearer ${apiKey}`) {
      throw new ApiError("Incorrect API key provided.", {
        status: 401,
        code: "invalid_api_key",
      });
    }
    const body = parseIfJson(await http.text());
    if (typeof endpoint === "function") return endpoint(body);
    const { request, write } = endpoint.read(body);
    requests.push(request);
    const next = queue.shift() ?? respond;
    const reply = typeof next === "function" ? await next(request) : next;
    if ("failure" in reply) return failureResponse(reply.failure);
    return write(toOutput(reply, request));
  }

  const standInFetch: typeof fetch = async (input, init) => {
    init?.signal?.throwIfAborted();
    try {
      return await answer(new Request(input, init));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      refused.push(error.message);
      return error.toResponse();
    }
  };

  const provider = createOpenAI({
    apiKey,
    baseURL: STAND_IN_URL,
    fetch: standInFetch,
  });
  return {
    fetch: standInFetch,
    model: (id = DEFAULT_MODELS.strong) =>
      withDefaultParameters(provider.responses(id)),
    chat: (id = DEFAULT_MODELS.strong) =>
      withDefaultParameters(provider.chat(id)),
    script: (...entries) => void queue.push(...entries),
    requests,
    refused,
  };
}

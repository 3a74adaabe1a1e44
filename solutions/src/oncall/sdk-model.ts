// A model for the OpenAI Agents SDK, from the same settings as every other model here.
import {
  type Model,
  type ModelRequest,
  OpenAIChatCompletionsModel,
  OpenAIResponsesModel,
  setTracingDisabled,
} from "@openai/agents";
import OpenAI from "openai";
import { isDefaultModel } from "../default-models.ts";
import { explainServiceFailure, OPENAI_KEY } from "../model-calls/failure.ts";
import { guard, type Terms } from "../model-calls/guard.ts";
import { type ModelLimits, OPENAI_URL } from "../settings.ts";

// Left on, the SDK sends each run's prompts and tool results to OpenAI,
// whichever server the model is on.
setTracingDisabled(true);

export interface SdkAccess extends ModelLimits {
  name: string;
  baseURL: string;
  apiKey: string;
  fetch: typeof fetch;
}

/** Takes a failure through the client, which would reword one that mentions a timeout. */
class Carrier extends Error {
  failure: unknown;
  constructor(failure: unknown) {
    super("The call failed.");
    this.failure = failure;
  }
}

/** Adds the time limit, and drops the headers in which the client describes this machine. */
function guardedFetch(send: typeof fetch, terms: Terms): typeof fetch {
  const headers = {
    authorization: `Bearer ${terms.key.value || "no-key"}`,
    "content-type": "application/json",
  };
  return async (url, init) => {
    async function post({ abortSignal }: { abortSignal?: AbortSignal }) {
      const options = { method: "POST", body: init?.body, headers };
      const response = await send(url, { ...options, signal: abortSignal });
      if (response.ok) return { response, stream: undefined };
      throw Object.assign(new Error("The request failed."), {
        statusCode: response.status,
        url: String(url),
        responseBody: await response.text(),
      });
    }
    const call = { abortSignal: init?.signal ?? undefined };
    try {
      return (await guard(call, post, terms)).response;
    } catch (failure) {
      throw new Carrier(failure);
    }
  };
}

/** Each call has a limit on tokens and time, is never repeated, and fails in plain words. */
export function createSdkModel(access: SdkAccess): Model {
  const { name, baseURL, apiKey, maxTokens } = access;
  const key = { ...OPENAI_KEY, value: apiKey };
  const client = new OpenAI({
    baseURL,
    apiKey: apiKey || "no-key",
    maxRetries: 0,
    fetch: guardedFetch(access.fetch, { ...access, key }),
    timeout: 2 * access.timeoutSeconds * 1000, // So that the limit above comes first.
  });
  const model =
    baseURL === OPENAI_URL
      ? new OpenAIResponsesModel(client, name)
      : new OpenAIChatCompletionsModel(client, name);

  const reasoning = isDefaultModel(name)
    ? { effort: "none" as const }
    : undefined;
  const limited = (request: ModelRequest): ModelRequest => ({
    ...request,
    modelSettings: { maxTokens, reasoning, ...request.modelSettings },
  });
  function explain(error: unknown, { signal }: ModelRequest): unknown {
    if (signal?.aborted) return error;
    const { cause } = error as Error;
    if (cause instanceof Carrier) return cause.failure;
    return explainServiceFailure(error, key);
  }

  return {
    async getResponse(request) {
      try {
        return await model.getResponse(limited(request));
      } catch (error) {
        throw explain(error, request);
      }
    },
    async *getStreamedResponse(request) {
      try {
        yield* model.getStreamedResponse(limited(request));
      } catch (error) {
        throw explain(error, request);
      }
    },
  };
}

// The only code that holds the instructor's key. Whatever comes back has had it taken out.
import { withoutSecrets } from "../../harness/playground/redact.ts";
import type { CappedCall } from "./call.ts";

export const openAiUrl = "https://api.openai.com/v1";

export interface Provider {
  complete(call: CappedCall, signal: AbortSignal): Promise<Response>;
  listModels(signal: AbortSignal): Promise<Response>;
}

export function createProvider(
  baseUrl: string,
  key: string | undefined,
  send: typeof fetch = fetch,
): Provider {
  const headers = {
    "Content-Type": "application/json",
    ...(key && { Authorization: `Bearer ${key}` }),
  };
  const secrets = key ? [{ value: key, placeholder: "(hidden)" }] : [];
  // OpenAI's reasoning models refuse the older name, and Ollama ignores the newer.
  const capName = baseUrl === openAiUrl ? "max_completion_tokens" : "max_tokens";

  async function request(path: string, init: RequestInit): Promise<Response> {
    const response = await send(`${baseUrl}/${path}`, { ...init, headers, redirect: "manual" });
    return withoutSecrets(response, secrets);
  }

  return {
    complete({ body, replyTokens }, signal) {
      const text = JSON.stringify({ ...body, [capName]: replyTokens });
      return request("chat/completions", { method: "POST", body: text, signal });
    },
    listModels: (signal) => request("models", { signal }),
  };
}

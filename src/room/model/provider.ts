// The only code that holds the instructor's key. Whatever comes back has had it taken out.
import { withoutSecrets } from "../../harness/playground/redact.ts";
import { Refusal } from "../requests.ts";
import type { CappedCall } from "./call.ts";
import { replyBytes } from "./limits.ts";

export const openAiUrl = "https://api.openai.com/v1";

export interface Provider {
  complete(call: CappedCall, signal: AbortSignal): Promise<Response>;
  listModels(signal: AbortSignal): Promise<Response>;
}

export const providerFault = (what: string): Refusal =>
  new Refusal(502, `The instructor's model server ${what}.`);

function limited(response: Response, maxBytes: number): Response {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw providerFault("sent far more than the cap on tokens allows");
      output.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter), response);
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

  async function request(path: string, init: RequestInit, maxBytes = Infinity): Promise<Response> {
    const response = await send(`${baseUrl}/${path}`, { ...init, headers, redirect: "manual" });
    return withoutSecrets(limited(response, maxBytes), secrets);
  }

  return {
    complete({ body, replyTokens }, signal) {
      const text = JSON.stringify({ ...body, [capName]: replyTokens });
      return request(
        "chat/completions",
        { method: "POST", body: text, signal },
        replyBytes(replyTokens),
      );
    },
    listModels: (signal) => request("models", { signal }),
  };
}

// Finds model servers on the learner's machine, for the page and for `doctor` alike.
import * as z from "zod/mini";
import { UserError } from "../course/user-error.ts";
import { jsonOf } from "./reply.ts";
import type { ModelSource } from "./source.ts";

/** Where Ollama and llama.cpp listen unless they are told otherwise. */
export const usualAddresses = ["http://127.0.0.1:11434/v1", "http://127.0.0.1:8080/v1"];

/** Ollama's name for a model that is small enough for any laptop, and calls tools. */
const suggestedModel = "qwen3:1.7b";

export const howToStart = `Install Ollama and run "ollama pull ${suggestedModel}", or start llama.cpp's llama-server.`;

const patienceMs = 5000;

const listSchema = z.object({
  object: z.literal("list"),
  // Ollama gives null until it has a model.
  data: z.nullable(z.array(z.object({ id: z.string(), owned_by: z.optional(z.string()) }))),
});

/** An embedding model cannot chat, and Ollama runs its cloud models on other machines. */
const unsuitable = /embed|[:-]cloud$/i;

export interface Search {
  sources: ModelSource[];
  /** A sentence on each server that is there, and cannot be used. */
  troubles: string[];
}

/** The base URL of what a learner types, such as "localhost:1234". */
export function baseUrlOf(typed: string): string {
  const address = typed.trim();
  const url = URL.parse(address.includes("://") ? address : `http://${address}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new UserError("That is not a plain web address. Write it like http://127.0.0.1:8080.");
  }
  return url.origin + (url.pathname.replace(/\/+$/, "") || "/v1");
}

function nameOf(address: string, owner: string | undefined): string {
  const { host, port } = new URL(address);
  if (owner === "llamacpp") return "llama.cpp";
  return owner === "library" || port === "11434" ? "Ollama" : host;
}

function fetchFrom(address: string, send: ModelSource["fetch"]): ModelSource["fetch"] {
  return (url, init) =>
    send(url, { ...init, redirect: "error", credentials: "omit" }).catch((cause: unknown) => {
      init.signal?.throwIfAborted();
      throw new Error(`Nothing answers at ${address}. Is the server still running?`, { cause });
    });
}

/** A source, the reason why the server is of no use, or nothing if no model server is there. */
async function ask(
  address: string,
  send: ModelSource["fetch"],
): Promise<ModelSource | string | undefined> {
  const fetch = fetchFrom(address, send);
  const signal = AbortSignal.timeout(patienceMs);
  const response = await fetch(`${address}/models`, { signal }).catch(() => undefined);
  if (signal.aborted) return `${address} did not answer within ${patienceMs / 1000} seconds.`;
  // Many other programs listen on port 8080.
  if (!response || response.status === 404) return undefined;
  try {
    const list = listSchema.safeParse(await jsonOf(response)).data;
    if (!list) return undefined;
    const name = nameOf(address, list.data?.[0]?.owned_by);
    const models = (list.data ?? []).map(({ id }) => id).filter((id) => !unsuitable.test(id));
    if (models.length > 0) return { name, address, models, fetch };
    const advice = name === "Ollama" ? ` Run "ollama pull ${suggestedModel}".` : "";
    return `${name} is running, but has no chat model on this machine.${advice}`;
  } catch (error) {
    return `${address} would not list its models. ${(error as Error).message}`;
  }
}

export async function findServers(
  addresses: string[],
  send: ModelSource["fetch"] = fetch,
): Promise<Search> {
  const answers = await Promise.all(addresses.map((address) => ask(address, send)));
  return {
    sources: answers.filter((answer) => typeof answer === "object"),
    troubles: answers.filter((answer) => typeof answer === "string"),
  };
}

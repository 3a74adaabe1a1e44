// llama.cpp in WebAssembly. None of it is fetched until a model is chosen.
import { CacheManager, Wllama, type WllamaLogger, WllamaRuntimeError } from "@wllama/wllama";
import wasmUrl from "@wllama/wllama/esm/wasm/wllama.wasm?url";
import { unreachable } from "../../../lib/loading.ts";
import { messageOf, plural } from "../../../lib/words.ts";
import { answer, type Complete } from "./chat.ts";
import { keepEngine, keptEngine } from "./shelf.ts";

export interface Engine {
  /** Such as "the GPU". */
  runsOn: string;
  /** Answers the body of a Chat Completions request, as a server would. */
  answer(body: string, signal?: AbortSignal): Promise<Response>;
}

const loadOptions = {
  n_ctx: 8192,
  // Calls take turns, so that each has the whole context.
  n_parallel: 1,
  jinja: true,
  // Thinking aloud would take minutes in a tab.
  reasoning: false,
  default_template_kwargs: { enable_thinking: false },
};

async function engineFile(signal: AbortSignal): Promise<Blob> {
  const kept = await keptEngine(wasmUrl);
  if (kept) return kept;
  const fetched = await fetch(wasmUrl, { signal })
    .then((response) => response.blob())
    .catch(() => new Blob());
  // A Wi-Fi login page must not be kept in its place.
  if ((await fetched.slice(0, 4).text()) !== "\0asm") throw unreachable("llama.cpp");
  const file = new Blob([fetched], { type: "application/wasm" });
  await keepEngine(wasmUrl, file).catch(() => undefined);
  return file;
}

function createWllama(wasm: string, logger: WllamaLogger): Wllama {
  // It is handed files, and stores none. Its own cache would refuse to start on plain HTTP.
  const cacheManager = new CacheManager([{ isSupported: () => true } as never]);
  const wllama = new Wllama({ default: wasm }, { cacheManager, logger });
  // Otherwise some browsers would be sent to a CDN.
  wllama.setCompat(null);
  return wllama;
}

async function load(
  wasm: string,
  model: Blob,
  onGpu: boolean,
  life: AbortController,
): Promise<Engine> {
  const ignore = (): void => undefined;
  /** llama.cpp gives its reason for refusing a request only to the log. */
  let complaint = "";
  const error = (line: unknown): void => void (complaint ||= typeof line === "string" ? line : "");
  const wllama = createWllama(wasm, { debug: ignore, log: ignore, warn: ignore, error });
  life.signal.addEventListener("abort", () => void wllama.exit());
  try {
    await wllama.loadModel([model], { ...loadOptions, ...(!onGpu && { n_gpu_layers: 0 }) });
    life.signal.throwIfAborted();
    // wllama does not throw when llama.cpp refuses a file.
    if (!wllama.getLoadedContextInfo().n_vocab) throw new Error(complaint);
  } catch (cause) {
    await wllama.exit();
    life.signal.throwIfAborted();
    if (onGpu) return load(wasm, model, false, life);
    throw new Error(
      "The model did not start. Its file may be damaged, or this device may have too little memory.",
      { cause },
    );
  }

  const complete: Complete = async (request) => {
    complaint = "";
    try {
      return await wllama.createChatCompletion(request as never);
    } catch (cause) {
      // After a crash, the next call starts another engine.
      if (cause instanceof WllamaRuntimeError) life.abort();
      throw new Error(complaint || messageOf(cause), { cause });
    }
  };
  const threads = wllama.getNumThreads();
  return {
    runsOn: onGpu ? "the GPU" : `${plural(threads, "core")} of the processor`,
    answer: (body, signal) => answer(complete, body, signal),
  };
}

/** wllama reaches a GPU only in a browser that can suspend WebAssembly. */
async function hasGpu(): Promise<boolean> {
  const adapter = await navigator.gpu?.requestAdapter();
  // A fallback adapter is the processor in disguise, and slower than using it directly.
  return "Suspending" in WebAssembly && Boolean(adapter && !adapter.info.isFallbackAdapter);
}

/** The engine runs until `life` is aborted, which it does itself if it crashes. */
export async function startEngine(model: Blob, life: AbortController): Promise<Engine> {
  const wasm = URL.createObjectURL(await engineFile(life.signal));
  life.signal.addEventListener("abort", () => URL.revokeObjectURL(wasm));
  return load(wasm, model, await hasGpu(), life);
}

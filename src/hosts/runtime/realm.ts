import { Buffer } from "node:buffer";
import { carryFramesThroughPromises } from "../../harness/async-context.ts";
import { capturingConsole } from "../../harness/output.ts";
import { setWasmCompiler, type WasmCompiler } from "./assets.ts";
import { freezeBuiltIns, languageGlobals, restrictEvaluation } from "./freeze.ts";
import { resetEnvironment, sandboxProcess } from "./process.ts";
import { randomUUID } from "./random.ts";
import { createTimers, timerNames } from "./timers.ts";

export interface Platform {
  nextTask(callback: () => void): void;
  compileWasm: WasmCompiler;
  /** Leaves `eval` and the platform's other globals alone, where the platform itself needs them. */
  open?: boolean;
}

/** Web APIs that reach neither the network, nor storage, nor another thread. */
const harmlessGlobals = `AbortController AbortSignal Blob ByteLengthQueuingStrategy
  CompressionStream CountQueuingStrategy Crypto CryptoKey CustomEvent DOMException
  DecompressionStream Event EventTarget File FormData Headers MessageChannel
  MessagePort ReadableByteStreamController ReadableStream ReadableStreamBYOBReader
  ReadableStreamDefaultController ReadableStreamDefaultReader Request Response SubtleCrypto
  TextDecoder TextDecoderStream TextEncoder TextEncoderStream TransformStream
  TransformStreamDefaultController URL URLSearchParams WebAssembly WritableStream
  WritableStreamDefaultController WritableStreamDefaultWriter atob btoa crypto performance
  structuredClone Buffer globalThis undefined NaN Infinity`.split(/\s+/);

const lazySubtle = Object.fromEntries(
  (["digest", "importKey", "sign", "verify"] as const).map((name) => [
    name,
    async (...args: unknown[]): Promise<unknown> =>
      Reflect.apply((await import("./shims/subtle.ts")).subtle[name], undefined, args),
  ]),
);

/** An allow-list, so that whatever browsers add next is withheld too. */
function removeOtherGlobals(ownGlobals: string[]): void {
  const kept = new Set([...languageGlobals, ...harmlessGlobals, ...ownGlobals, "constructor"]);
  let holder: object = globalThis;
  while (holder !== Object.prototype && holder !== EventTarget.prototype) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (!kept.has(name)) Reflect.deleteProperty(holder, name);
    }
    holder = Object.getPrototypeOf(holder);
  }
}

/**
 * Makes this worker or process the same closed world, whichever host it is in. Packages can then
 * load. Code under test must wait for `lockRealm`.
 */
export function furnishRealm({ nextTask, compileWasm, open }: Platform): void {
  const timers = createTimers(nextTask);
  setWasmCompiler(compileWasm);
  resetEnvironment();
  carryFramesThroughPromises();
  if (!open) restrictEvaluation();
  crypto.randomUUID ??= randomUUID;
  // Browsers withhold it on plain HTTP.
  if (!crypto.subtle) Object.defineProperty(crypto, "subtle", { value: lazySubtle });

  if (!open) removeOtherGlobals([]);
  globalThis.Buffer ??= Buffer;
  Object.assign(globalThis, timers, {
    global: globalThis,
    self: globalThis,
    process: sandboxProcess,
    console: capturingConsole,
    fetch: () =>
      Promise.reject(
        new TypeError("Code under test has no network. Use the fetch that it was given."),
      ),
  });
}

/** `ownGlobals` are the realm's and its packages'. Any that the host has added since are removed. */
export function lockRealm(ownGlobals = Object.getOwnPropertyNames(globalThis)): void {
  removeOtherGlobals(ownGlobals);
  // `toEqual` compares whatever is `instanceof URL` by its address alone, and tests clone to compare.
  for (const part of [URL, URL.prototype]) Object.freeze(part);
  freezeBuiltIns([...timerNames, "process", "URL", "structuredClone"]);
}

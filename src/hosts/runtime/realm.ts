import { Buffer } from "node:buffer";
import { carryFramesThroughPromises } from "../../harness/async-context.ts";
import { capturingConsole } from "../../harness/output.ts";
import { setWasmCompiler, type WasmCompiler } from "./assets.ts";
import { freezeBuiltIns, languageGlobals } from "./freeze.ts";
import { resetEnvironment, sandboxProcess } from "./process.ts";
import { createTimers } from "./timers.ts";

export interface Platform {
  nextTask(callback: () => void): void;
  compileWasm: WasmCompiler;
}

/** Web APIs that reach neither the network, nor storage, nor another thread. */
const harmlessGlobals = `AbortController AbortSignal Blob ByteLengthQueuingStrategy
  CompressionStream CountQueuingStrategy Crypto CryptoKey CustomEvent DOMException
  DecompressionStream Event EventTarget File FormData Headers MessageChannel MessageEvent
  MessagePort ReadableByteStreamController ReadableStream ReadableStreamBYOBReader
  ReadableStreamDefaultController ReadableStreamDefaultReader Request Response SubtleCrypto
  TextDecoder TextDecoderStream TextEncoder TextEncoderStream TransformStream
  TransformStreamDefaultController URL URLSearchParams WebAssembly WritableStream
  WritableStreamDefaultController WritableStreamDefaultWriter atob btoa crypto performance
  structuredClone Buffer globalThis undefined NaN Infinity`.split(/\s+/);

/** An allow-list, so that whatever browsers add next is withheld too. */
function removeOtherGlobals(): void {
  const kept = new Set([...languageGlobals, ...harmlessGlobals, "constructor"]);
  let holder: object = globalThis;
  while (holder !== Object.prototype && holder !== EventTarget.prototype) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (!kept.has(name)) Reflect.deleteProperty(holder, name);
    }
    holder = Object.getPrototypeOf(holder);
  }
}

/** Browsers withhold `randomUUID` on plain HTTP, which is how a classroom reaches a laptop. */
function randomUUID(): ReturnType<Crypto["randomUUID"]> {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (letter, index: number) => {
    const digit = (digits[index] ?? 0) % 16;
    return (letter === "x" ? digit : 8 + (digit % 4)).toString(16);
  }) as ReturnType<Crypto["randomUUID"]>;
}

/** Makes this worker or process the same closed world, whichever host it is in. */
export function sealRealm({ nextTask, compileWasm }: Platform): void {
  const timers = createTimers(nextTask);
  setWasmCompiler(compileWasm);
  resetEnvironment();
  carryFramesThroughPromises();
  if (globalThis.isSecureContext === false) crypto.randomUUID ??= randomUUID;

  removeOtherGlobals();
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
  freezeBuiltIns([...Object.keys(timers), "process"]);
}

import { reportFault } from "../../harness/faults.ts";
import { furnishRealm, lockRealm } from "../runtime/realm.ts";

/** Call this first in a Node sandbox. It returns the real `process`, which nothing else keeps. */
export function furnishProcess(
  locate = (url: URL): URL | string => url,
  { open = false } = {},
): NodeJS.Process {
  const real = globalThis.process;
  // Imports of Node's modules are replaced in the runtime bundle, so ask the process for them.
  const { readFileSync } = real.getBuiltinModule("node:fs");
  furnishRealm({
    nextTask: setImmediate,
    compileWasm: (url) => WebAssembly.compile(readFileSync(locate(url))),
    open,
  });
  return real;
}

export function reportFaultsOf(real: NodeJS.Process): void {
  real.on("unhandledRejection", (error) => reportFault({ kind: "unhandled-rejection", error }));
  real.on("uncaughtException", (error) => reportFault({ kind: "uncaught-exception", error }));
}

/** Call this before any code under test runs. */
export function lockProcess(real: NodeJS.Process, ownGlobals?: string[]): void {
  // Node cuts small buffers from one shared block, through which code could read the harness's.
  real.getBuiltinModule("node:buffer").Buffer.poolSize = 0;
  for (const name of ["getBuiltinModule", "binding", "dlopen", "execve", "kill", "_kill"]) {
    Reflect.deleteProperty(real, name);
  }

  reportFaultsOf(real);
  lockRealm(ownGlobals);
}

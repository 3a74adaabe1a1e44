import { reportFault } from "../../harness/faults.ts";
import { sealRealm } from "../runtime/realm.ts";

/** Call this first in a Node sandbox. It returns the real `process`, which nothing else keeps. */
export function sealProcess(): NodeJS.Process {
  const real = globalThis.process;
  // Imports of Node's modules are replaced in the runtime bundle, so ask the process for them.
  const { readFileSync } = real.getBuiltinModule("node:fs");
  const { Socket } = real.getBuiltinModule("node:net");

  // Node 24's permission model leaves the network open, and `Response` brings in an HTTP client.
  Socket.prototype.connect = () => {
    throw new Error("Code under test has no network.");
  };
  for (const name of ["getBuiltinModule", "binding", "dlopen", "execve", "kill", "_kill"]) {
    Reflect.deleteProperty(real, name);
  }

  real.on("unhandledRejection", (error) => reportFault({ kind: "unhandled-rejection", error }));
  real.on("uncaughtException", (error) => reportFault({ kind: "uncaught-exception", error }));
  sealRealm({
    nextTask: setImmediate,
    compileWasm: async (url) => new WebAssembly.Module(readFileSync(url)),
  });
  return real;
}

// The first script of a Node sandbox. It loads the runtime's chunks itself, because a start-up
// snapshot can hold neither ES modules nor Node's own `require`.
import { readFileSync } from "node:fs";
import { setFlagsFromString, startupSnapshot } from "node:v8";
import { compileFunction } from "node:vm";

const modules = new Map<string, { exports: object }>();

function compile(filename: string): ReturnType<typeof compileFunction> {
  // For a snapshot, every function is compiled now, so that no run has to.
  const eager = startupSnapshot.isBuildingSnapshot();
  if (eager) setFlagsFromString("--no-lazy");
  const source = readFileSync(filename, "utf8");
  const body = compileFunction(source, ["module", "require"], { filename });
  if (eager) setFlagsFromString("--lazy");
  return body;
}

function load(specifier: string): object {
  if (!/^\.\/[\w-]+\.js$/.test(specifier)) throw new Error(`Cannot find module "${specifier}".`);
  let module = modules.get(specifier);
  if (!module) {
    const body = compile(specifier);
    module = { exports: {} };
    modules.set(specifier, module);
    body(module, load);
  }
  return module.exports;
}

load("./child.js");

// The first script of a Node sandbox. It loads the runtime's chunks itself, because a start-up
// image can hold neither ES modules nor Node's own `require`.
import { readFileSync } from "node:fs";
import { compileFunction } from "node:vm";

const modules = new Map<string, { exports: object }>();

function load(specifier: string): object {
  if (!/^\.\/[\w-]+\.js$/.test(specifier)) throw new Error(`Cannot find module "${specifier}".`);
  let module = modules.get(specifier);
  if (!module) {
    const body = compileFunction(readFileSync(specifier, "utf8"), ["module", "require"], {
      filename: specifier,
    });
    module = { exports: {} };
    modules.set(specifier, module);
    body(module, load);
  }
  return module.exports;
}

load("./child.js");

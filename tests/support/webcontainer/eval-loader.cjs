// Runs a script as a WebContainer's Node does: each module is a function, made by `eval` when it is
// first imported. That Node is JavaScript in the script's own realm, so it shares these globals.
const { readFileSync, statSync } = process.getBuiltinModule("node:fs");
const { basename, dirname, join, resolve } = process.getBuiltinModule("node:path");
const { pathToFileURL } = process.getBuiltinModule("node:url");

const [functionsFolder, script] = process.argv.splice(2);
const realEval = globalThis.eval;
const modules = new Map();

function load(path) {
  if (modules.has(path)) return modules.get(path).exports;
  if (!statSync(path, { throwIfNoEntry: false })) throw new Error(`Cannot find module '${path}'`);
  if (globalThis.eval !== realEval) throw new Error("The loader's eval was replaced.");
  // Its file system blocks on shared memory.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 1);

  const url = pathToFileURL(path).href;
  const body = readFileSync(join(functionsFolder, basename(path)), "utf8");
  const loaded = { exports: {} };
  modules.set(path, loaded);
  const run = globalThis.eval(
    `(function (module, require, importMetaUrl) {"use strict";${body}\n})\n//# sourceURL=${url}`,
  );
  run(loaded, (specifier) => load(resolve(dirname(path), specifier)), url);
  return loaded.exports;
}

load(resolve(script));

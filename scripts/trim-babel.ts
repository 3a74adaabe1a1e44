import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import { glob } from "tinyglobby";
import { packageRoot } from "../src/course/package-root.ts";
import { patchPackage } from "./patch-package.ts";

/** Every word in the code that can call @babel/types in the runtime. */
async function wordsInUse(): Promise<Set<string>> {
  const packages = "core,generator,helper-*,helpers,plugin-*,template,traverse";
  const callers = [`node_modules/@babel/{${packages}}/lib/**/*.js`, "src/harness/**/*.ts"];
  const paths = await glob(callers, { cwd: packageRoot, absolute: true });
  const texts = await Promise.all(paths.map((path) => readFile(path, "utf8")));
  return new Set(texts.flatMap((text) => text.match(/\w+/g) ?? []));
}

/** Leaves out the parts of Babel that the first stage would download and never run. */
export const trimBabel: Plugin = {
  name: "trim-babel",
  async setup(build) {
    // Flow, JSX and other dialects.
    patchPackage(build, "@babel/parser/lib/index.js", (edit) => {
      edit(/^ {2}estree,\n {2}jsx,\n {2}flow,\n( {2}typescript,)\n {2}v8intrinsic,/gm, "$1");
    });
    // Its logger reads `localStorage` as it loads, and no start-up image can hold a process that has.
    patchPackage(build, "@babel/traverse/lib/index.js", (edit) => {
      edit("import { createDebug } from 'obug';", "const createDebug = () => () => {};");
    });
    // Only plain JavaScript is printed, with no source map.
    patchPackage(build, "@babel/generator/lib/index.js", (edit) => {
      edit(/^ {2}(?:(?:TS|JSX|Declare|ObjectType|Enum)\w+|\w+TypeAnnotation)(?=,$)/gm, "$&: null");
      edit(/^import \{(.*)\} from '@jridgewell\/.*$/gm, "let $1;");
    });
    // It is passed around as one object, so the bundler cannot tell which exports are used.
    const used = await wordsInUse();
    const isNeeded = (name: string): boolean =>
      /^is[A-Z]|^[A-Z_]+$/.test(name) || (/^[a-z_]/.test(name) && used.has(name));
    patchPackage(build, "@babel/types/lib/index.js", (edit) => {
      edit(/= alias\(/g, "= /* @__PURE__ */ alias(");
      edit(/(?<=^export \{ ).*(?= \};$)/gm, (list) =>
        list
          .split(", ")
          .filter((entry) => isNeeded(entry.split(" as ").at(-1)!))
          .join(", "),
      );
    });
    // It imports @babel/core only for two packages that it passes on.
    const direct = 'import template from "@babel/template"; import * as types from "@babel/types";';
    patchPackage(build, "@babel/plugin-transform-typescript/lib/index.js", (edit) => {
      edit("import { template, types } from '@babel/core';", direct);
      edit("import assert from 'node:assert';", "const assert = () => {};");
    });
    // Of this large package, the TypeScript plug-in needs one function, which comes near its top.
    const classFeatures = "@babel/helper-create-class-features-plugin";
    build.onResolve({ filter: new RegExp(classFeatures) }, ({ importer, resolveDir }) => {
      if (!importer.includes("plugin-transform-typescript")) return undefined;
      return { path: classFeatures, namespace: "top-of", pluginData: resolveDir };
    });
    build.onLoad({ filter: /./, namespace: "top-of" }, async ({ path, pluginData }) => {
      const source = await readFile(new URL(import.meta.resolve(path)), "utf8");
      const top = /^const findBareSupers[^]*?^function injectInitialization[^]*?^}/m.exec(source);
      if (!top) throw new Error(`${path} no longer has injectInitialization near its top.`);
      const imports = `${direct} import { visitors } from "@babel/traverse";
        import { walkUpTransparentExprWrappers } from "@babel/helper-skip-transparent-expression-wrappers";`;
      const contents = `${imports}${top[0]} export { injectInitialization };`;
      return { contents, resolveDir: pluginData };
    });
  },
};

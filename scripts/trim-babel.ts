import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import { patchPackage } from "./patch-package.ts";

/** Leaves out the parts of Babel that the first stage would download and never run. */
export const trimBabel: Plugin = {
  name: "trim-babel",
  setup(build) {
    // Flow, JSX and other dialects.
    patchPackage(build, "@babel/parser/lib/index.js", (edit) => {
      edit(/^ {2}estree,\n {2}jsx,\n {2}flow,\n( {2}typescript,)\n {2}v8intrinsic,/gm, "$1");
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

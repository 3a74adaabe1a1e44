// Decorators, `accessor` and `using`, which some engines lack. Few files have them, and they take
// all of @babel/core, so this is fetched only when needed.
import { transformFromAstSync } from "@babel/core";
import decorators from "@babel/plugin-proposal-decorators";
import resources from "@babel/plugin-transform-explicit-resource-management";
import traverse from "@babel/traverse";
import type { File } from "@babel/types";
import { syntaxError } from "./parse.ts";

export function lowerProposals(file: string, tree: File): File {
  try {
    return transformFromAstSync(tree, "", {
      plugins: [[decorators, { version: "2023-11" }], resources],
      ast: true,
      code: false,
      cloneInputAst: false,
      babelrc: false,
      configFile: false,
      browserslistConfigFile: false,
    })?.ast as File;
  } catch (error) {
    throw syntaxError(file, 1, (error as Error).message.replace(/^unknown file: /, ""));
  } finally {
    traverse.cache.clear();
  }
}

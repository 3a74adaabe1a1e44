// Runs Babel's TypeScript plug-in without @babel/core, whose configuration loader and browser
// tables would double what the first stage downloads.
import typescript from "@babel/plugin-transform-typescript";
import template from "@babel/template";
import traverse, { NodePath, type Visitor } from "@babel/traverse";
import * as types from "@babel/types";

export type BuildError = (node: types.Node | undefined, cause: string) => Error;

const api = { types, template, traverse, assertVersion: (): void => undefined };
const { visitor } = typescript(api as never, {}, "") as { visitor: Visitor<object> };

/** Changes the tree in place: types go, and enums, namespaces and the like become JavaScript. */
export function stripTypes(tree: types.File, buildError: BuildError): void {
  const file = {
    ast: tree,
    buildCodeFrameError: buildError,
    // Allows `import x = require()` and `export =`, which Vitest runs too.
    get: (): string => "commonjs",
  };
  const hub = { file, buildError } as never;
  const place = { parentPath: undefined, parent: tree, container: tree, key: "program" };
  const { scope } = NodePath.get({ hub, ...place }).setContext();
  traverse(tree, visitor, scope, { file });
  // The plug-in leaves its scopes out of date.
  traverse.cache.clear();
}

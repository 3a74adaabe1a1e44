// Runs Babel's TypeScript plug-in without @babel/core, whose configuration loader and browser
// tables would double what the first stage downloads.
import typescript from "@babel/plugin-transform-typescript";
import template from "@babel/template";
import traverse, { NodePath, type Visitor } from "@babel/traverse";
import * as types from "@babel/types";

export type BuildError = (node: types.Node | undefined, cause: string) => Error;

const api = { types, template, traverse, assertVersion: (): void => undefined };
const { visitor } = typescript(api as never, {}, "") as { visitor: Visitor<object> };

/** A constructor's parameter properties are the first fields, which shows in the order of keys. */
function parameterFields({ body }: types.ClassBody): types.ClassProperty[] {
  return body
    .flatMap((member) => (types.isClassMethod(member) ? member.params : []))
    .flatMap((param) => (types.isTSParameterProperty(param) ? [param.parameter] : []))
    .flatMap((param) => Object.keys(types.getBindingIdentifiers(param)))
    .map((name) => types.classProperty(types.identifier(name)));
}

/** Eases the forms that the plug-in treats otherwise than Vitest does. Returns the way to undo it. */
function ease(tree: types.File): () => void {
  const kinds = new Map<types.VariableDeclaration, types.VariableDeclaration["kind"]>();
  const { program } = tree;
  program.body = program.body.filter((node) => !types.isTSNamespaceExportDeclaration(node));
  types.traverseFast(tree, (node) => {
    if (types.isObjectPattern(node) || types.isArrayPattern(node)) node.optional = null;
    if (types.isClassBody(node)) node.body.unshift(...parameterFields(node));
    // A namespace's `export let` is exported as it is at first, like a `const`.
    for (const statement of types.isTSModuleBlock(node) ? node.body : []) {
      const variables = types.isExportNamedDeclaration(statement) ? statement.declaration : null;
      if (!types.isVariableDeclaration(variables) || variables.declare) continue;
      kinds.set(variables, variables.kind);
      variables.kind = "const";
      for (const declarator of variables.declarations)
        declarator.init ??= types.buildUndefinedNode();
    }
  });
  return () => kinds.forEach((kind, variables) => (variables.kind = kind));
}

/** Changes the tree in place: types go, and enums, namespaces and the like become JavaScript. */
export function stripTypes(tree: types.File, buildError: BuildError): void {
  const file = {
    ast: tree,
    buildCodeFrameError: buildError,
    // Allows `import x = require()` and `export =`, which Vitest runs too.
    get: (): string => "commonjs",
  };
  const undo = ease(tree);
  const hub = { file, buildError } as never;
  const place = { parentPath: undefined, parent: tree, container: tree, key: "program" };
  const { scope } = NodePath.get({ hub, ...place }).setContext();
  traverse(tree, visitor, scope, { file });
  undo();
  // The plug-in leaves its scopes out of date.
  traverse.cache.clear();
}

// Turns `import` and `export` into calls to a `ModuleContext`, with the meaning that Vitest gives
// them: exports are live and defined first, then imports are loaded in order, then the body runs.
import traverse, { type NodePath, type Visitor, visitors } from "@babel/traverse";
import * as t from "@babel/types";
import type { ImportRequest } from "../module-context.ts";
import { callContext, readContext } from "./context-call.ts";

export interface RewrittenModule {
  /** One line of code that has to come before the tree's. */
  prelude: string;
  imports: ImportRequest[];
}

const quote = JSON.stringify;
const nameOf = (node: t.Identifier | t.StringLiteral): string =>
  t.isIdentifier(node) ? node.name : node.value;

/** Makes each use of an imported name read the other module's export at that moment. */
function redirect(program: NodePath<t.Program>, local: string, link: string, name: string): void {
  for (const use of program.scope.getBinding(local)?.referencePaths ?? []) {
    if (use.parentPath?.isExportSpecifier() || use.isExportDeclaration()) continue;
    const plain = t.isValidIdentifier(name, false);
    const key = plain ? t.identifier(name) : t.stringLiteral(name);
    let read: t.Expression = t.memberExpression(t.identifier(link), key, !plain);
    // An imported function is called with no `this`.
    if (use.key === "tag" || (use.key === "callee" && !use.parentPath?.isNewExpression())) {
      read = t.sequenceExpression([t.numericLiteral(0), read]);
    }
    Reflect.set(use.container as object, use.key as string, { ...read, loc: use.node.loc });
  }
}

/** What is left of `export default`, and the name that holds its value. */
function declareDefault(
  { declaration, loc }: t.ExportDefaultDeclaration,
  spareName: string,
): [t.Statement, string] {
  if (t.isDeclaration(declaration) && "id" in declaration && t.isIdentifier(declaration.id)) {
    return [declaration, declaration.id.name];
  }
  const value = t.toExpression(declaration as t.Expression);
  const constant = t.variableDeclaration("const", [
    t.variableDeclarator(t.identifier(spareName), value),
  ]);
  return [{ ...constant, loc }, spareName];
}

function hoistModuleSyntax(
  program: NodePath<t.Program>,
  context: string,
  imports: ImportRequest[],
): string {
  const links: string[] = [];
  const imported = new Map<string, string>();
  const exported: [name: string, local: string][] = [];

  /** `names` are the exports that will be read. Returns the variable to read them from. */
  function link({ value, loc }: t.StringLiteral, names: string[]): string {
    const request = { specifier: value, line: loc?.start.line ?? 1, kind: "static" } as const;
    const variable = `${context}${links.length}`;
    imports.push(request);
    links.push(`const ${variable}=await ${context}.link(${quote(request)},${quote(names)});`);
    return variable;
  }
  const namespaceIn = (variable: string): string => `${context}.namespace(${variable})`;

  function hoistImport({ source, specifiers }: t.ImportDeclaration): void {
    const named = specifiers
      .filter((specifier) => !t.isImportNamespaceSpecifier(specifier))
      .map((it) => [it.local.name, "imported" in it ? nameOf(it.imported) : "default"] as const);
    const variable = link(
      source,
      named.map(([, name]) => name),
    );
    for (const [local, name] of named) {
      redirect(program, local, variable, name);
      imported.set(local, `${variable}[${quote(name)}]`);
    }
    const whole = specifiers.find((specifier) => t.isImportNamespaceSpecifier(specifier));
    if (whole) links.push(`const ${whole.local.name}=${namespaceIn(variable)};`);
  }

  function hoistExports({ source, specifiers, declaration }: t.ExportNamedDeclaration): void {
    const declared = declaration ? t.getOuterBindingIdentifiers(declaration) : {};
    for (const name of Object.keys(declared)) exported.push([name, name]);
    const variable = source && link(source, []);
    for (const specifier of specifiers) {
      const local = "local" in specifier ? nameOf(specifier.local) : undefined;
      const whole = variable && namespaceIn(variable);
      const value = whole ? (local === undefined ? whole : `${whole}[${quote(local)}]`) : local;
      exported.push([nameOf(specifier.exported), value as string]);
    }
  }

  const rest = new Set(program.node.body);
  // Uses are redirected in place, so this comes before any statement is moved.
  const replaced = new Map<t.Statement, () => t.Statement>();
  for (const statement of program.node.body) {
    if (t.isImportDeclaration(statement)) {
      hoistImport(statement);
    } else if (t.isExportAllDeclaration(statement)) {
      const variable = link(statement.source, []);
      links.push(`${context}.exportAll(${namespaceIn(variable)});`);
    } else if (t.isExportNamedDeclaration(statement)) {
      hoistExports(statement);
      const { declaration } = statement;
      if (declaration) replaced.set(statement, () => declaration);
    } else if (t.isExportDefaultDeclaration(statement)) {
      replaced.set(statement, () => {
        const [declaration, name] = declareDefault(statement, `${context}default`);
        exported.push(["default", name]);
        return declaration;
      });
    } else {
      continue;
    }
    if (!replaced.has(statement)) rest.delete(statement);
  }
  program.node.body = [...rest].map((statement) => replaced.get(statement)?.() ?? statement);
  program.node.interpreter = null;

  const getters = exported.map(
    ([name, local]) => `${context}.export(${quote(name)},()=>${imported.get(local) ?? local});`,
  );
  return [...getters, ...links].join("");
}

/**
 * Changes the tree in place. `others` are further rewrites to make in the same walk, which is
 * quicker if none of them `needsScopes`.
 */
export function rewriteModule(
  tree: t.File,
  context: string,
  others: Visitor[],
  needsScopes: boolean,
): RewrittenModule {
  const imports: ImportRequest[] = [];
  const note = (source: t.Node | undefined, kind: ImportRequest["kind"]): void => {
    if (!t.isStringLiteral(source)) return;
    imports.push({ specifier: source.value, line: source.loc?.start.line ?? 1, kind });
  };
  const expressions: Visitor = {
    ImportExpression(path) {
      note(path.node.source, "dynamic");
      path.replaceWith(callContext(context, "import", [path.node.source], path.node));
    },
    MetaProperty(path) {
      if (path.node.meta.name === "import") path.replaceWith(readContext(context, "meta"));
    },
    CallExpression({ node }) {
      if (t.isIdentifier(node.callee, { name: "require" })) note(node.arguments[0], "require");
    },
  };

  let prelude = "";
  // Two walks, because the first one moves nodes that the second one has to find by their place.
  traverse(tree, { ...visitors.merge([expressions, ...others]), noScope: !needsScopes });
  traverse.cache.clear();
  traverse(tree, {
    Program(program) {
      prelude = hoistModuleSyntax(program, context, imports);
      program.stop();
    },
  });
  traverse.cache.clear();
  return { prelude, imports };
}

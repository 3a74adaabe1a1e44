// What the syntax of one file says about its names and values.
import { parse } from "@babel/parser";
import traverse, { type NodePath } from "@babel/traverse";
import type { File, Node } from "@babel/types";

export function parseCode(code: string): File {
  return parse(code, {
    sourceType: "module",
    plugins: ["typescript", "decorators"],
    errorRecovery: true,
    attachComment: false,
  });
}

export function listPaths(code: string): NodePath[] {
  const paths: NodePath[] = [];
  traverse(parseCode(code), { enter: (path) => void paths.push(path) });
  return paths;
}

export const child = (path: NodePath, key: string): NodePath =>
  path.get(key as never) as unknown as NodePath;

export const children = (path: NodePath, key: string): NodePath[] =>
  path.get(key as never) as unknown as NodePath[];

/** The word that a key, a property or a name is written with. */
export function wordOf(node: Node): string | undefined {
  if (node.type === "Identifier") return node.name;
  return node.type === "StringLiteral" ? node.value : undefined;
}

const isTypeWrapper = ({ type }: NodePath): boolean =>
  /^TS(As|Satisfies|NonNull)Expression$|^TSTypeAssertion$/.test(type);

export function returnedBy(fn: NodePath): NodePath[] {
  const body = child(fn, "body");
  if (!body.isBlockStatement()) return [body];
  const values: NodePath[] = [];
  body.traverse({
    Function: (inner) => inner.skip(),
    ReturnStatement: (exit) => void (exit.node.argument && values.push(child(exit, "argument"))),
  });
  return values;
}

/** The declaration of a name that the file gives a value of its own: no import or parameter. */
export function ownDeclaration(path: NodePath): NodePath | undefined {
  const declared = path.isIdentifier() ? path.scope.getBinding(path.node.name)?.path : undefined;
  if (declared?.isFunctionDeclaration() || declared?.isClassDeclaration()) return declared;
  const isPlain = declared?.isVariableDeclarator() && declared.node.id.type === "Identifier";
  return isPlain && declared.node.init ? child(declared, "init") : undefined;
}

/** What an expression stands for, one step further back. */
export function sourcesOf(path: NodePath): NodePath[] {
  if (isTypeWrapper(path)) return [child(path, "expression")];
  if (path.isAssignmentPattern()) return [child(path, "left")];
  if (path.isConditionalExpression()) return [child(path, "consequent"), child(path, "alternate")];
  if (path.isLogicalExpression()) return [child(path, "right"), child(path, "left")];
  if (path.isCallExpression()) {
    const called = ownDeclaration(child(path, "callee"));
    return called?.isFunction() && !called.node.async ? returnedBy(called) : [];
  }
  const declared = ownDeclaration(path);
  return declared ? [declared] : [];
}

/** Nothing keeps the value, or what its methods give back. */
export function isDropped(path: NodePath): boolean {
  const parent = path.parentPath;
  if (!parent) return false;
  if (path.key === "object" || path.key === "callee" || isTypeWrapper(parent)) {
    return isDropped(parent);
  }
  if (parent.isVariableDeclarator() && parent.node.id.type === "Identifier") {
    return parent.scope.getBinding(parent.node.id.name)?.referencePaths.every(isDropped) ?? false;
  }
  return parent.isExpressionStatement();
}

/** After this statement, its function goes on to do more than leave. */
export function codeFollows(statement: NodePath): boolean {
  for (let at: NodePath | null = statement; at && !at.isFunction(); at = at.parentPath) {
    const next = at.isStatement() && at.inList ? at.getNextSibling() : undefined;
    if (!next?.node) continue;
    if (!next.isReturnStatement()) return !next.isThrowStatement() && !next.isBreakStatement();
    let calls = false;
    next.traverse({ CallExpression: () => void (calls = true) });
    return calls && at !== statement;
  }
  return false;
}

/** Whether a property that is read here is one that the file defines for itself. */
export function isOwnProperty(name: NodePath, paths: NodePath[]): boolean {
  const isRead = name.key === "property" || name.parentPath?.parentPath?.isObjectPattern();
  if (!isRead) return false;
  return paths.some(
    (other) =>
      other.key === "key" &&
      wordOf(other.node) === wordOf(name.node) &&
      !other.parentPath?.parentPath?.isObjectPattern() &&
      !other.parentPath?.isAncestor(name),
  );
}

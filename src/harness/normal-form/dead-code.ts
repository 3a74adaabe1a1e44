import type { Binding, NodePath } from "@babel/traverse";
import * as t from "@babel/types";
import { truthOf } from "./constants.ts";
import { type Meanings, valueOf } from "./meaning.ts";

export const childrenOf = (node: t.Node): (t.Node | null | undefined)[] =>
  (t.VISITOR_KEYS[node.type] ?? []).flatMap((key) => Reflect.get(node, key));

/** The `list` of `list[0].name`. */
function baseOf(node: t.Node): t.Node {
  return t.isMemberExpression(node) ? baseOf(node.object) : node;
}

/** True for a use such as `count++;`, `seen.last = 1;` or `list.push(1);`. */
function onlyWrites(use: NodePath): boolean {
  const { key, parentPath: parent } = use;
  if (!parent) return false;
  if (key === "object") return onlyWrites(parent);
  const writes =
    parent.isUpdateExpression() ||
    (key === "left" && parent.isAssignmentExpression()) ||
    (key === "callee" && use.isMemberExpression());
  return writes && t.isExpressionStatement(parent.parent);
}

/** A variable that starts as a fresh value, and that nothing reads. */
function isWriteOnly({ path: { node }, referencePaths }: Binding): boolean {
  if (!t.isVariableDeclarator(node) || !t.isIdentifier(node.id)) return false;
  const { init } = node;
  const isEmpty =
    (t.isArrayExpression(init) && init.elements.length === 0) ||
    (t.isObjectExpression(init) && init.properties.length === 0);
  return (!init || t.isLiteral(init) || isEmpty) && referencePaths.every(onlyWrites);
}

export function createSweeper(meanings: Meanings): Meanings["sweep"] {
  const functionEffects = new Map<t.Node, boolean>();
  const writeOnly = new Map<Binding, boolean>();

  function isUnread(target: t.Node): boolean {
    const binding = meanings.bindingOf(baseOf(target));
    if (binding && !writeOnly.has(binding)) writeOnly.set(binding, isWriteOnly(binding));
    return binding !== undefined && writeOnly.get(binding) === true;
  }

  /** A variable declared inside `region` is gone when that ends. */
  function isScratch(target: t.Node, region: t.Node): boolean {
    const { start } = meanings.bindingOf(target)?.identifier ?? {};
    return start != null && start >= (region.start ?? 0) && start < (region.end ?? 0);
  }

  function callHasEffect({ callee, arguments: inputs }: t.CallExpression | t.NewExpression) {
    const meaning = meanings.of(callee);
    const called = valueOf(meaning);
    if (t.isFunction(called)) {
      // A function that calls itself is taken to have an effect.
      if (!functionEffects.has(called)) {
        functionEffects.set(called, true).set(called, hasEffect(called.body, called));
      }
      return functionEffects.get(called) === true;
    }
    if (meaning?.kind === "outside" && !meanings.bindingOf(baseOf(callee))) {
      const isHarmless = /^(console|Math|Date|performance)\b/.test(meaning.name);
      return !isHarmless && !inputs.every((input) => t.isLiteral(input));
    }
    return !t.isMemberExpression(callee) || !(t.isLiteral(callee.object) || isUnread(callee));
  }

  /** Whether running `node` can matter to any code outside `region`. */
  function hasEffect(node: t.Node | null | undefined, region: t.Node): boolean {
    if (!node || t.isFunction(node) || t.isClass(node)) return false;
    switch (node.type) {
      case "ReturnStatement":
      case "BreakStatement":
      case "ContinueStatement":
        if (!t.isFunction(region)) return true;
        break;
      case "ThrowStatement":
      case "AwaitExpression":
      case "YieldExpression":
      case "OptionalCallExpression":
      case "TaggedTemplateExpression":
        return true;
      case "UnaryExpression":
        if (node.operator === "delete") return true;
        break;
      case "AssignmentExpression":
      case "UpdateExpression": {
        const target = "left" in node ? node.left : node.argument;
        if (!isUnread(target) && !isScratch(target, region)) return true;
        break;
      }
      case "CallExpression":
      case "NewExpression":
        if (callHasEffect(node)) return true;
        break;
      case "LogicalExpression":
        if (truthOf(node, meanings) !== undefined) return false;
    }
    return childrenOf(node).some((child) => hasEffect(child, region));
  }

  /** What is left of a statement without its braces, and without branches that never run. */
  function unwrap(node: t.Node | null | undefined): t.Node[] {
    if (!node) return [];
    if (t.isBlockStatement(node)) return node.body.flatMap(unwrap);
    if (t.isImportOrExportDeclaration(node)) return [];
    // A declaration counts where its name is used. Only waiting has to stay in its place.
    if (t.isVariableDeclaration(node)) {
      return node.declarations.filter(
        ({ init }) =>
          node.kind.includes("using") || (t.isAwaitExpression(init) && !meanings.of(init)),
      );
    }
    if (t.isIfStatement(node) || t.isWhile(node) || t.isForStatement(node)) {
      const truth = node.test ? truthOf(node.test, meanings) : undefined;
      if (t.isIfStatement(node) && truth !== undefined) {
        return unwrap(truth ? node.consequent : node.alternate);
      }
      if (truth === false && !t.isDoWhileStatement(node)) return [];
    }
    return [node];
  }

  return (statements) => {
    const all = statements.flatMap(unwrap);
    const last = all.findIndex((node) => t.isCompletionStatement(node));
    return (last < 0 ? all : all.slice(0, last + 1)).filter(
      (node) => t.isVariableDeclarator(node) || hasEffect(node, node),
    );
  };
}

import type { Visitor } from "@babel/traverse";
import * as t from "@babel/types";
import { readContext } from "./context-call.ts";

/** A function's body may declare a name twice, but a block inside it may not. */
function redeclaresFunction({ body }: t.Function): boolean {
  if (!t.isBlockStatement(body)) return false;
  const names = body.body.flatMap((it) => (t.isFunctionDeclaration(it) ? [it.id!.name] : []));
  if (names.length === 0) return false;
  let found = new Set(names).size < names.length;
  t.traverseFast(body, (node) => {
    if (!t.isVariableDeclaration(node, { kind: "var" })) return;
    found ||= names.some((name) => name in t.getBindingIdentifiers(node));
  });
  return found;
}

/**
 * Shows the context each error that leaves a function or reaches a `catch`, and throws it on
 * unchanged. Whoever catches it may turn it into data, which has no line.
 */
export function followErrors(context: string): Visitor {
  const followed = new WeakSet<t.Node>();

  function follow(block: t.BlockStatement, caught: boolean): void {
    if (followed.has(block) || block.body.length === 0) return;
    const error = (): t.Identifier => t.identifier(`${context}error`);
    const note = t.callExpression(readContext(context, "thrown"), [
      error(),
      t.booleanLiteral(caught),
    ]);
    const handler = t.catchClause(error(), t.blockStatement([t.throwStatement(note)]));
    // The first statement does nothing. It marks this `try` for `withoutAdditions`.
    const inner = t.blockStatement([t.expressionStatement(t.identifier(context)), ...block.body]);
    followed.add(block).add(inner);
    block.body = [t.tryStatement(inner, handler)];
  }

  return {
    Function: {
      exit({ node }) {
        if (redeclaresFunction(node)) return;
        if (!t.isBlockStatement(node.body)) {
          node.body = t.blockStatement([{ ...t.returnStatement(node.body), loc: node.body.loc }]);
        }
        follow(node.body, false);
      },
    },
    TryStatement: {
      exit({ node }) {
        if (node.handler) follow(node.block, true);
      },
    },
  };
}

import type { NodePath, Visitor } from "@babel/traverse";
import * as t from "@babel/types";
import { callContext } from "./context-call.ts";

/** Makes each loop count its turns on a `LoopCounter`, so that an endless one can be named. */
export function followLoops(context: string): Visitor {
  const followed = new WeakSet<t.Node>();
  const counter = (): t.Identifier => t.identifier(`${context}loop`);

  return {
    Loop: {
      exit(path) {
        const { node } = path;
        if (followed.has(node) || !node.loc) return;
        followed.add(node);
        const turn = t.callExpression(t.memberExpression(counter(), t.identifier("turn")), []);
        node.body = t.blockStatement([t.expressionStatement(turn), node.body]);

        // A label has to stay right before its loop.
        let statement: NodePath = path;
        while (statement.parentPath?.isLabeledStatement()) statement = statement.parentPath;
        const start = callContext(context, "loop", [t.numericLiteral(node.loc.start.line)], node);
        const block = t.blockStatement([
          t.variableDeclaration("const", [t.variableDeclarator(counter(), start)]),
          statement.node as t.Statement,
        ]);
        Reflect.set(statement.container as object, statement.key as string, block);
      },
    },
  };
}

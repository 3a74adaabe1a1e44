// Rewrites that keep the sandbox's guards from showing in ordinary code.
import type { Scope, Visitor } from "@babel/traverse";
import * as t from "@babel/types";
import { callContext } from "./context-call.ts";
import { syntaxError } from "./parse.ts";

/** `{ get a() { return a }, set a(value) { a = value } }`, for each variable in scope. */
function variablesIn(scope: Scope, valueName: string): t.ObjectExpression {
  const accessors = Object.keys(scope.getAllBindings()).flatMap((name) => {
    const variable = (): t.Identifier => t.identifier(name);
    const value = (): t.Identifier => t.identifier(valueName);
    const read = t.returnStatement(variable());
    const write = t.expressionStatement(t.assignmentExpression("=", variable(), value()));
    return [
      t.objectMethod("get", variable(), [], t.blockStatement([read])),
      t.objectMethod("set", variable(), [value()], t.blockStatement([write])),
    ];
  });
  return t.objectExpression(accessors);
}

export function keepOrdinaryCode(context: string, file: string): Visitor {
  return {
    // `list.push = spy` would otherwise throw, because `Array.prototype.push` is frozen.
    MemberExpression: {
      exit({ node, parent, key: role, listKey, parentPath }) {
        const assigned =
          (role === "left" &&
            (t.isAssignmentExpression(parent) || t.isAssignmentPattern(parent))) ||
          (listKey === "elements" && t.isArrayPattern(parent)) ||
          (role === "value" && t.isObjectPattern(parentPath.parent));
        const { object, property, computed } = node;
        if (!assigned || t.isSuper(object)) return;
        if (t.isPrivateName(property) || t.isNumericLiteral(property)) return;
        const key = computed ? property : t.stringLiteral((property as t.Identifier).name);
        node.object = callContext(context, "assignable", [object, key], node);
        if (computed) node.property = callContext(context, "assignedKey", [], property);
      },
    },
    // The global `eval` is a guard, which sees no local variable unless it is handed them.
    CallExpression({ node, scope }) {
      if (!t.isIdentifier(node.callee, { name: "eval" }) || !scope) return;
      const variables = variablesIn(scope, `${context}value`);
      const args = [variables, ...(node.arguments as t.Expression[])];
      Object.assign(node, callContext(context, "eval", args, node));
    },
    // The engine would refuse the whole file, and name no line.
    RegExpLiteral({ node }) {
      try {
        new RegExp(node.pattern, node.flags);
      } catch (error) {
        throw syntaxError(file, node.loc?.start.line ?? 1, (error as Error).message);
      }
    },
  };
}

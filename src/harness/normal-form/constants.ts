import * as t from "@babel/types";
import { type Meanings, valueOf } from "./meaning.ts";

type Known = { value: unknown } | undefined;

const comparisons: Record<string, (left: number, right: number) => boolean> = {
  "===": (left, right) => left === right,
  "!==": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

/**
 * Whether a condition is always true or always false. Babel's own `evaluate` would run calls such
 * as `"x".repeat(1e9)`, and does not follow imports.
 */
export function truthOf(condition: t.Node, meanings: Meanings): boolean | undefined {
  let stepsLeft = 100;

  function evaluate(node: t.Node | undefined): Known {
    if (!node || stepsLeft-- <= 0) return undefined;
    if (t.isBooleanLiteral(node) || t.isNumericLiteral(node) || t.isStringLiteral(node)) {
      return node;
    }
    if (t.isNullLiteral(node)) return { value: null };
    if (t.isIdentifier(node, { name: "undefined" })) return { value: undefined };
    if (t.isIdentifier(node)) return evaluate(valueOf(meanings.of(node)));
    if (t.isUnaryExpression(node, { operator: "!" })) {
      const argument = evaluate(node.argument);
      return argument && { value: !argument.value };
    }
    if (t.isLogicalExpression(node) && node.operator !== "??") {
      const left = evaluate(node.left);
      const settles = Boolean(left?.value) === (node.operator === "||");
      return left && (settles ? left : evaluate(node.right));
    }
    if (!t.isBinaryExpression(node)) return undefined;
    const compare = comparisons[node.operator.replace(/^[=!]=$/, "$&=")];
    const [left, right] = compare ? [evaluate(node.left), evaluate(node.right)] : [];
    if (!left || !right || typeof left.value !== typeof right.value) return undefined;
    return { value: compare?.(left.value as number, right.value as number) };
  }

  const result = evaluate(condition);
  return result && Boolean(result.value);
}

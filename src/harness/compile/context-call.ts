import * as t from "@babel/types";
import type { ModuleContext } from "../module-context.ts";

/** `context` is the name by which compiled code knows its `ModuleContext`. */
export function readContext(context: string, member: keyof ModuleContext): t.MemberExpression {
  return t.memberExpression(t.identifier(context), t.identifier(member));
}

/** A call to the context, on the line of the node that it stands for. */
export function callContext(
  context: string,
  member: keyof ModuleContext,
  args: t.Expression[],
  { loc }: t.Node,
): t.CallExpression {
  return { ...t.callExpression(readContext(context, member), args), loc };
}

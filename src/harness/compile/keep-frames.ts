import { parse } from "@babel/parser";
import { type Function, isFunction, type Node, VISITOR_KEYS } from "@babel/types";

/** One async function, or the top of a module. */
interface Body {
  async: boolean;
  /** How many places in it pause, or hand a value to a promise. */
  pauses: number;
}

/**
 * Makes JavaScript keep its async context across each pause, which no engine lets us observe. Every
 * call of an async function gets a `FrameHolder`, named `holder`, from the function `hold`. It is
 * told just before a pause and just after. Packages and workspace code both go through this, and
 * every line stays where it was.
 */
export function keepFrames(code: string, hold: string, holder: string): string {
  // Wraps are made from the inside out, so at one position the latest opening goes first.
  const insertions = new Map<number, { closings: string; openings: string }>();
  function wrap(start: number, opening: string, end: number, closing: string): void {
    for (const at of [start, end]) {
      if (!insertions.has(at)) insertions.set(at, { closings: "", openings: "" });
    }
    const [first, last] = [insertions.get(start)!, insertions.get(end)!];
    first.openings = opening + first.openings;
    last.closings += closing;
  }
  const around = (node: Node, opening: string, closing: string): void =>
    wrap(node.start!, opening, node.end!, closing);
  const atStartOf = (block: Node, text: string): void =>
    wrap(block.start! + 1, text, block.start! + 1, "");
  // The space parts it from a keyword, as in `await"a"`.
  const leave = (value: Node): void => {
    const list = value.type === "SequenceExpression";
    around(value, ` ${holder}.leave(${list ? "(" : ""}`, list ? "))" : ")");
  };
  const resume = `${holder}.resume();`;
  const declaration = `const ${holder}=${hold}();`;

  function visitChildren(node: Node, body: Body, statement: Node): void {
    for (const key of VISITOR_KEYS[node.type] ?? []) {
      const value = Reflect.get(node, key) as Node | (Node | null)[] | null | undefined;
      // A label has to stay right before its loop.
      const labelled = node.type === "LabeledStatement" ? statement : undefined;
      if (!Array.isArray(value)) visit(value, body, labelled);
      else for (const child of value) visit(child, body);
    }
  }

  function visitFunction(node: Function, outer: Body): void {
    const body = { async: node.async === true, pauses: 0 };
    if ("key" in node) visit(node.key, outer);
    for (const part of [...node.params, node.body]) visit(part, body);
    if (node.body.type === "BlockStatement") {
      if (body.pauses > 0) atStartOf(node.body, declaration);
    } else if (body.async) {
      leave(node.body);
      around(node.body, `{${declaration}return`, "}");
    }
  }

  function visit(node: Node | null | undefined, body: Body, statement = node): void {
    if (!node) return;
    if (isFunction(node)) return visitFunction(node, body);
    const before = body.pauses;
    visitChildren(node, body, statement!);
    if (!body.async) return;

    if (node.type === "AwaitExpression" || (node.type === "YieldExpression" && node.delegate)) {
      leave(node.argument!);
      around(node, ` ${holder}.resume(`, ")");
    } else if (node.type === "ForOfStatement" && node.await) {
      leave(node.right);
      around(node.body, `{${resume}try{`, `}finally{${holder}.leave()}}`);
      around(statement!, "try{", `}finally{${resume}}`);
    } else if (node.type === "ReturnStatement" && node.argument) {
      leave(node.argument);
    } else {
      if (node.type === "TryStatement" && body.pauses > before) {
        for (const block of [node.handler?.body, node.finalizer]) {
          if (block) atStartOf(block, resume);
        }
      }
      return;
    }
    body.pauses++;
  }

  const { program } = parse(code, {
    sourceType: "module",
    createParenthesizedExpressions: true,
    attachComment: false,
    errorRecovery: true,
  });
  const top = { async: true, pauses: 0 };
  visit(program, top);

  let output = top.pauses > 0 ? declaration : "";
  let copied = 0;
  for (const [at, { closings, openings }] of [...insertions].sort(([a], [b]) => a - b)) {
    output += code.slice(copied, at) + closings + openings;
    copied = at;
  }
  return output + code.slice(copied);
}

import { type Node, parse, type TryStatement } from "acorn";
import { ancestor as walk } from "acorn-walk";
import MagicString from "magic-string";

/** The runtime's entry point for src/harness/async-context.ts. */
export const framesEntry = "frames";

/**
 * Makes a bundled chunk keep its async context across native `await`, which nothing can observe:
 * the frame is read before each one, and put back when it returns or throws. Lowering `async` to
 * generators would do the same, and makes Mastra slower.
 */
export function keepFrames(chunk: string): string {
  const output = new MagicString(chunk);
  const awaitingTries = new Set<TryStatement>();
  const isFunction = ({ type }: Node): boolean => type.includes("Function");

  walk(parse(chunk, { ecmaVersion: "latest", sourceType: "module" }), {
    AwaitExpression({ start, end }, _, ancestors) {
      output.prependRight(start, "$resume($frame(),").appendLeft(end, ")");
      for (const node of ancestors.slice(ancestors.findLastIndex(isFunction) + 1)) {
        if (node.type === "TryStatement") awaitingTries.add(node);
      }
    },
  });
  for (const { start, end, handler, finalizer } of awaitingTries) {
    output.prependRight(start, "{const $tried=$frame();").appendLeft(end, "}");
    for (const block of [handler?.body, finalizer]) {
      if (block) output.appendLeft(block.start + 1, "$resume($tried);");
    }
  }
  const helpers = `import*as $frames from"./${framesEntry}.js";const{currentFrame:$frame,resumeFrame:$resume}=$frames;`;
  return output.hasChanged() ? helpers + output.toString() : chunk;
}

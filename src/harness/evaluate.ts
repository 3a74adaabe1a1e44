// Evaluated text must not reach the engine's own `import()`, which would get past the linker.

/** Taken before the sandbox guards it. Called by another name, it sees only globals. */
export const evaluateUnguarded: (text: string) => unknown = eval;

/**
 * Spells every "import" with an escape. That means the same in a string, a pattern, a comment or a
 * property's name, and is a syntax error in the keyword. So no parser has to be trusted.
 */
export const withoutImport = (text: string): string => text.replaceAll("import", "impor\\u0074");

export function guardedEval(text: unknown): unknown {
  return typeof text === "string" ? evaluateUnguarded(withoutImport(text)) : text;
}

const evaluateWithin = evaluateUnguarded(
  `(function () { with (this) return function () { "use strict"; return eval(arguments[0]) } })`,
) as (this: object) => (text: string) => unknown;

/** A direct `eval`, which sees the caller's variables. */
export function evaluateAmong(variables: object, text?: unknown): unknown {
  if (typeof text !== "string") return text;
  // Only the one call above gets the real `eval`. The text itself finds the guard.
  const evaluators = [evaluateUnguarded];
  const scope = Object.create(null, {
    // Without symbols, or a getter for `Symbol.unscopables` could take the real one first.
    ...Object.fromEntries(Object.entries(Object.getOwnPropertyDescriptors(variables))),
    eval: { get: () => evaluators.pop() ?? guardedEval },
  });
  return evaluateWithin.call(scope)(withoutImport(text));
}

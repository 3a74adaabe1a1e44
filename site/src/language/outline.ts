// A check looks into few of a package's files. So the compiler is first given only each file's
// imports, and parses the rest once it needs one of its names: see src/grading/typescript.ts.
import type TypeScript from "typescript";

/** These count without being imported, or change how an import is resolved. */
const actsByItself =
  /declare (global|module)|export as namespace|<reference|require\(|resolution-mode/;
const isModule = /^(import|export)\b/m;
/** It may find too many, which is harmless: nobody is shown a package's errors. */
const specifiers = /\b(?:from|import)[\s(]*("[^"\s]+"|'[^'\s]+')/g;

export function snapshotOf(
  ts: typeof TypeScript,
  path: string,
  text: string,
): TypeScript.IScriptSnapshot {
  const canWait =
    /^\/node_modules\/.*\.d\.[cm]?ts$/.test(path) &&
    isModule.test(text) &&
    !actsByItself.test(text);
  if (!canWait) return ts.ScriptSnapshot.fromString(text);
  const imports = new Set([...text.matchAll(specifiers)].map(([, name]) => `import ${name};`));
  return Object.assign(ts.ScriptSnapshot.fromString(`${[...imports].join("")}export {};`), {
    fullText: text,
  });
}

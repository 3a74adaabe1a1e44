// The real TypeScript, patched to skip work, for the editor and the command line. It reads the notes
// that src/site-build/variances.ts writes, and parses a file that site/src/language/outline.ts has
// outlined only when it is needed.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { compileFunction } from "node:vm";
import type TypeScript from "typescript";

/** What the patches add to a checker. Variances are TypeScript's own flags, one a type parameter. */
export interface VarianceChecker extends TypeScript.TypeChecker {
  computeVariances(symbol: TypeScript.Symbol): void;
  computedVariances(symbol: TypeScript.Symbol): number[] | undefined;
}

/** It stands straight after the `<` of a generic type's declaration. */
export const varianceNote = (variances: number[]): string => `/*~${variances.join()}*/`;

const patches: [find: string, replacement: string][] = [
  ["host.getSourceFile(resolvedModule.resolvedFileName)", "inFull($&)"],
  [
    "function resolveExternalModule(location, moduleReference,",
    `function inFull(outline) {
      const snapshot = outline?.scriptSnapshot;
      if (!snapshot?.fullText) return outline;
      if (!snapshot.fullFile) {
        const { fileName, path, resolvedPath, originalFileName, packageJsonScope, imports } = outline;
        const file = createSourceFile(fileName, snapshot.fullText, outline);
        Object.assign(file, { path, resolvedPath, originalFileName, packageJsonScope, imports });
        Object.assign(file, { moduleAugmentations: [], ambientModuleNames: [] });
        bindSourceFile(file, compilerOptions);
        snapshot.fullFile = file;
      }
      return snapshot.fullFile;
    } $&`,
  ],
  [
    "function inferFromMatchingTypes(sources, targets, matches) {",
    // It tries each member of one union against each of another, and Mastra has thousands of model
    // ids. A string that is in both says nothing about a type parameter, so those are paired first.
    `$&
      const inSources = new Set(sources);
      const paired = new Set(targets.filter((t) => t.isStringLiteral() && inSources.has(t) && matches(t, t)));
      sources = sources.filter((s) => !paired.has(s));
      targets = targets.filter((t) => !paired.has(t));`,
  ],
  ["if (!links.variances) {", "links.variances ??= notedVariances(symbol); $&"],
  [
    "function getAliasVariances(symbol) {",
    // A type that something adds to, such as a learner's own interface, is worked out afresh.
    String.raw`function notedVariances(symbol) {
      const [declaration, another] = symbol.declarations?.filter((each) => each.typeParameters) ?? [];
      if (!declaration || another) return;
      const { text, isDeclarationFile } = getSourceFileOfNode(declaration);
      const { pos, end } = declaration.typeParameters;
      if (isDeclarationFile) return /^\/\*~([\d,]+)\*\//.exec(text.slice(pos, end))?.[1].split(",").map(Number);
    } $&`,
  ],
  [
    "getNodeCount: () => reduceLeft(host.getSourceFiles()",
    `computedVariances: (symbol) => getSymbolLinks(symbol).variances,
    computeVariances(symbol) {
      const type = getDeclaredTypeOfSymbol(symbol);
      if (symbol.declarations.some(isTypeAliasDeclaration)) getAliasVariances(symbol);
      else getVariances(type);
    }, $&`,
  ],
];

const require = createRequire(import.meta.url);

export function compilerSource(): string {
  return patches.reduce(
    (source, [find, replacement]) => {
      if (source.split(find).length !== 2)
        throw new Error(`TypeScript no longer contains, once: ${find}`);
      return source.replace(find, replacement);
    },
    readFileSync(require.resolve("typescript"), "utf8"),
  );
}

export function loadCompiler(): typeof TypeScript {
  const path = require.resolve("typescript");
  const module = { exports: {} };
  const run = compileFunction(compilerSource(), ["module", "require", "__filename", "__dirname"]);
  run(module, require, path, dirname(path));
  return module.exports as typeof TypeScript;
}

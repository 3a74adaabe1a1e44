import { generate } from "@babel/generator";
import { type File, traverseFast } from "@babel/types";
import { isTestPath } from "../../course/layout.ts";
import type { ImportRequest } from "../module-context.ts";
import { followErrors } from "./follow-errors.ts";
import { followLoops } from "./follow-loops.ts";
import { keepFrames } from "./keep-frames.ts";
import { keepOrdinaryCode } from "./ordinary-code.ts";
import { parseModule, syntaxError } from "./parse.ts";
import { rewriteModule } from "./rewrite-module.ts";

export interface CompiledModule {
  /** An async function that takes a `ModuleContext`. Its lines match the source's. */
  code: string;
  imports: ImportRequest[];
}

/** What Vitest puts in a module's scope. The module may declare the same names for itself. */
const ambientNames = "module, exports, require, __filename, __dirname, process";

/** A name that the source cannot be using, and neither can any name that starts with it. */
function unusedName(source: string): string {
  let name = "$ws";
  while (source.includes(name)) name += "_";
  return name;
}

function usesProposals(tree: File, source: string): boolean {
  if (!/@|\baccessor\b|\busing\b/.test(source)) return false;
  let found = false;
  traverseFast(tree, (node) => {
    found ||= node.type === "Decorator" || node.type === "ClassAccessorProperty";
    found ||= node.type === "VariableDeclaration" && node.kind.endsWith("using");
  });
  return found;
}

async function compileAfresh(file: string, source: string): Promise<CompiledModule> {
  let tree = parseModule(file, source);
  if (usesProposals(tree, source)) {
    const { lowerProposals } = await import("./lower-proposals.ts");
    tree = lowerProposals(file, tree);
  }

  const context = unusedName(source);
  const rewrites = [followLoops(context), keepOrdinaryCode(context, file)];
  if (!isTestPath(file)) rewrites.push(followErrors(context));
  const { prelude, imports } = rewriteModule(tree, context, rewrites, /\beval\b/.test(source));
  const { code } = generate(tree, { retainLines: true, comments: false });
  const head = `"use strict";var {${ambientNames}}=${context}.ambient;`;
  const wrapped = `(async function(${context}){${head}{${prelude}${code}\n}})`;
  return { code: keepFrames(wrapped, `${context}.holdFrame`, `${context}f`), imports };
}

const latest = new Map<string, { source: string; result: CompiledModule }>();

/** Remembers each file's latest result, so a prepared sandbox works only on what was edited. */
export async function compile(file: string, source: string): Promise<CompiledModule> {
  const known = latest.get(file);
  if (known?.source === source) return known.result;
  try {
    const result = await compileAfresh(file, source);
    latest.set(file, { source, result });
    return result;
  } catch (error) {
    if (error instanceof RangeError) throw syntaxError(file, 1, "The code is nested too deeply.");
    throw error;
  }
}

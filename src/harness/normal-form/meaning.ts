import type { Binding } from "@babel/traverse";
import * as t from "@babel/types";
import type { Module } from "./modules.ts";

/** A variable, a function or a class of the learner's, whatever it is called and wherever it is. */
export interface Definition {
  kind: "definition";
  /** The same object for every use. */
  key: object;
  /** What it starts as. Parameters have nothing here. */
  value?: t.Node;
  reassigned?: boolean;
}

/** What a name stands for, once imports, re-exports, aliases and wrappers are followed. */
export type Meaning =
  | Definition
  /** Code that is not the stage's: a global, a package, a given file or an earlier stage. */
  | { kind: "outside"; name: string }
  | { kind: "module"; path: string };

export interface Meanings {
  /** Nothing, for an expression that has to be worked out at run time. */
  of(node: t.Node): Meaning | undefined;
  bindingOf(node: t.Node): Binding | undefined;
  exported(path: string, name: string): Meaning | undefined;
  exportNames(path: string): string[];
  /** The statements of a block that can be reached and that do something. */
  sweep(statements: t.Node[]): t.Node[];
  /** The files that have been read so far. */
  modules: Map<string, Module>;
}

/** The name in `object.name`, `object["name"]` or `{ name: value }`. */
export function keyOf(node: t.Node): string | undefined {
  const key = "property" in node ? node.property : "key" in node ? node.key : undefined;
  if (t.isStringLiteral(key) || t.isNumericLiteral(key)) return String(key.value);
  if (t.isPrivateName(key)) return `#${key.id.name}`;
  return t.isIdentifier(key) && !("computed" in node && node.computed) ? key.name : undefined;
}

export const valueOf = (meaning?: Meaning): t.Node | undefined =>
  meaning?.kind === "definition" && !meaning.reassigned ? meaning.value : undefined;

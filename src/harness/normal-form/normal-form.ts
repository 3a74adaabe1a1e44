import type { SourceLocation } from "@babel/types";
import type { Files } from "../../course/course.ts";
import { byShape, createForm, createForms, type Form, type Forms } from "./forms.ts";
import { createMeanings } from "./look-up.ts";
import type { Meanings } from "./meaning.ts";

/** Where a stage's code starts, and where it ends. */
export interface Outline {
  /** For each of the stage's files, the exports that the course uses. */
  exports: Record<string, string[]>;
  /** The names that earlier stages export. */
  borrowed: string[];
}

export interface Token {
  label: string;
  /** How many parts follow. For a "define" or a "use", which variable it is, counted by first use. */
  number: number;
  loc?: SourceLocation;
}

/** Top-level statements can feed one another, as in `a.push(b); b.push(1);`, up to this deep. */
const setUpRounds = 8;

/** Writes forms out. A variable or a function is written where it is first used, and only there. */
function createWriter(forms: Forms) {
  const tokens: Token[] = [];
  const numbers = new Map<object, number>();

  /** Goes by the first variable: when it was first used, or else what it starts as. */
  function rank({ uses, parts: [first] }: Form): number {
    if (uses) return numbers.get(uses.key) ?? forms.ofDefinition(uses).shape;
    return first ? rank(first) : 0;
  }

  function write(root: Form): void {
    const pending = [root];
    for (let form = pending.pop(); form; form = pending.pop()) {
      const { label, uses, tied } = form;
      const parts = tied ? form.parts.toSorted((a, b) => rank(a) - rank(b)) : form.parts;
      const loc = form.loc ?? undefined;
      const known = uses && numbers.get(uses.key);
      if (uses && known === undefined) {
        tokens.push({ label: "define", number: numbers.size, loc });
        numbers.set(uses.key, numbers.size);
        pending.push(forms.ofDefinition(uses));
      } else {
        tokens.push({ label, number: known ?? parts.length, loc });
        for (const part of parts.toReversed()) pending.push(part);
      }
    }
  }

  /** Whether a form leads to anything already written. Those in `cleared` are known not to. */
  function touchesWritten(root: Form, cleared: Set<Form>): boolean {
    const reached = new Set([root]);
    for (const { parts, uses } of reached) {
      if (uses && numbers.has(uses.key)) return true;
      for (const next of uses ? [forms.ofDefinition(uses)] : parts) {
        if (!cleared.has(next)) reached.add(next);
      }
    }
    for (const form of reached) cleared.add(form);
    return false;
  }

  return { tokens, write, touchesWritten };
}

/** Adds top-level statements, such as `table.set(…)`, that work on something the exports use. */
function writeSetUp(
  { write, touchesWritten }: ReturnType<typeof createWriter>,
  forms: Forms,
  { modules }: Meanings,
): void {
  const seen = new Set<string>();
  const waiting = new Set<Form>();
  for (let round = 0; round < setUpRounds; round++) {
    for (const { path, body } of modules.values()) {
      if (!seen.has(path)) for (const form of forms.ofStatements(body)) waiting.add(form);
      seen.add(path);
    }
    const cleared = new Set<Form>();
    const needed = [...waiting].filter((form) => touchesWritten(form, cleared));
    if (needed.length === 0) return;
    for (const form of needed.sort(byShape)) {
      waiting.delete(form);
      write(form);
    }
  }
}

/**
 * The code that a stage's exports use, in a form that is the same whatever its names, its order,
 * its files and its dead code. Throws if that code cannot be read. It runs none of it.
 */
export function normalForm(learnerFiles: Files, { exports, borrowed }: Outline): Token[] {
  const meanings = createMeanings(learnerFiles, borrowed);
  const forms = createForms(meanings);
  const writer = createWriter(forms);
  for (const [path, names] of Object.entries(exports)) {
    for (const name of names) {
      const meaning = meanings.exported(path, name);
      // Two files that both lack an export are not alike for that.
      const form = meaning ? forms.ofMeaning(meaning) : createForm(learnerFiles[path] ?? "");
      writer.write(createForm(`export ${name}`, [form]));
    }
  }
  writeSetUp(writer, forms, meanings);
  return writer.tokens;
}

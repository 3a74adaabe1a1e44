import { WinnowFilter } from "@dodona/dolos-core";
import type { Files } from "../../course/course.ts";
import { normalForm, type Outline, type Token } from "../../harness/normal-form/normal-form.ts";

/** A short run of tokens from the normal form. */
export interface Passage {
  hash: number;
  tokens: Token[];
}

const passageLength = 8;
/** Winnowing keeps one passage in this many neighbours: the same one in every copy. */
const windowLength = 2;

/** Without these, code reads the same whether or not a value is given a name first. */
const fillers = new Set(["define", "block", "ExpressionStatement"]);

/** Sentences are the first thing that a copier rewords, so they all read alike. */
const spell = ({ label }: Token): string =>
  label.startsWith('"') && label.includes(" ") ? "text" : label;

function winnow(files: Files, outline: Outline, window: number): Passage[] {
  const tokens = normalForm(files, outline).filter(({ label }) => !fillers.has(label));
  return new WinnowFilter(passageLength, window)
    .fingerprints(tokens.map(spell))
    .map(({ hash, start, stop }) => ({ hash, tokens: tokens.slice(start, stop + 1) }));
}

/** The passages by which a stage's code is compared. Throws if that code cannot be read. */
export function passagesOf(files: Files, outline: Outline): Passage[] {
  return winnow(files, outline, windowLength);
}

/** Every passage, since other neighbours can make winnowing keep any of them. */
export function everyHashOf(files: Files, outline: Outline): number[] {
  return winnow(files, outline, 1).map(({ hash }) => hash);
}

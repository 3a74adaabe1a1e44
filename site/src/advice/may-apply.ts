import release from "@build/release.json";
import type { Bench } from "../workbench/bench.ts";

/** A cheap test that spares a stage the parser, unless one of the learner's tabs could hold a trap. */
export function trapsMayApply({ tabs, textOf, isReadOnly }: Bench): boolean {
  const texts = tabs.peek().map((path) => (isReadOnly(path) ? "" : (textOf(path) ?? "")));
  return texts.some((text) => release.traps?.words.some((word) => text.includes(word)));
}

import release from "@build/release.json";
import { type Diagnostic, linter } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { h, render } from "preact";
import type { Trap } from "#engine/course";
import { trapsPage } from "#engine/judging";
import { siteUrl } from "../lib/urls.ts";
import type { Bench } from "../workbench/bench.ts";
import { loadTrapBook } from "./book.ts";
import { Marked } from "./Marked.tsx";
import { trapsMayApply } from "./may-apply.ts";

function drawTrap({ id, problem, fix }: Trap): HTMLElement {
  const tip = document.createElement("span");
  const link = h("a", { href: siteUrl(`${trapsPage}#${id}`), target: "_blank" }, "More");
  render([h(Marked, { text: `${problem} ${fix} ` }), link], tip);
  return tip;
}

/** Underlines the course's known traps in the open file. */
export function underlineTraps(bench: Bench): Extension {
  async function search({ state }: EditorView): Promise<Diagnostic[]> {
    if (!release.traps || !trapsMayApply(bench)) return [];
    const [book, { findTraps }] = await Promise.all([
      loadTrapBook(release.traps.path),
      import("#engine/advice"),
    ]);
    return findTraps(book, state.doc.toString()).map(({ trap, from, to }) => ({
      from,
      to,
      severity: "warning",
      message: `${trap.problem} ${trap.fix}`,
      renderMessage: () => drawTrap(trap),
    }));
  }
  // If the parser cannot be fetched now, the next keystroke tries again.
  return linter((view) => search(view).catch(() => []));
}

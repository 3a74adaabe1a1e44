import { typescriptLanguage } from "@codemirror/lang-javascript";
import { type Diagnostic, linter, lintKeymap } from "@codemirror/lint";
import { type EditorState, type Extension, StateEffect } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
  type Tooltip,
  tooltips,
  ViewPlugin,
} from "@codemirror/view";
import { batch } from "@preact/signals";
import { hasCoreToSpare } from "#engine/judging";
import { underlineTraps } from "../advice/underlines.ts";
import type { Bench } from "../workbench/bench.ts";
import { lateExtensions } from "../workbench/editor/extensions.ts";
import type { Description, Span } from "./answers.ts";
import { type Ask, connect } from "./client.ts";
import { completeWith } from "./completion.ts";
import { isTypeScript, lastCheck, typesPhase } from "./state.ts";
import { drawDescription, drawProblem } from "./tooltips.ts";

export { openLintPanel as listErrors } from "@codemirror/lint";

const typingPauseMs = 400;
const workspaceChanged = StateEffect.define<null>();

/** The page's header would cover a tooltip that reached up under it. */
const belowHeader = tooltips({
  tooltipSpace: () => ({
    top: document.querySelector(".site-header")?.getBoundingClientRect().bottom ?? 0,
    bottom: innerHeight,
    left: 8,
    right: document.documentElement.clientWidth - 8,
  }),
});

/** A reset, a catch-up or another tab can change a file that the open one imports. */
function watchWorkspace(bench: Bench): Extension {
  return ViewPlugin.define((view) => ({
    destroy: bench.learnerFiles.subscribe(() =>
      // The editor may be in the middle of an update.
      queueMicrotask(() => view.dispatch({ effects: workspaceChanged.of(null) })),
    ),
  }));
}

/** Where a check would slow the tests down, the verdict comes first. */
async function letTestsFinish({ running }: Bench): Promise<void> {
  if (hasCoreToSpare()) return;
  const { promise, resolve } = Promise.withResolvers<void>();
  await promise.finally(running.subscribe((isRunning) => void (isRunning || resolve())));
}

function errors(bench: Bench, ask: Ask, path: string): Extension {
  let latest = 0;
  let queue: Promise<unknown> = Promise.resolve();

  async function check({ state }: EditorView): Promise<Diagnostic[]> {
    const turn = ++latest;
    // A check can outlast many keystrokes. Only the newest of those that wait is worth making.
    const asking = queue.then(async () => {
      await letTestsFinish(bench);
      if (turn !== latest) return undefined;
      return ask(state, (service, question) => service.problems(question));
    });
    queue = asking;
    const problems = await asking;
    if (problems && turn === latest) lastCheck.value = { path, errors: problems.length };
    return (problems ?? []).map((problem) => ({
      ...problem,
      severity: "error",
      renderMessage: () => drawProblem(problem),
    }));
  }

  return linter(check, {
    delay: typingPauseMs,
    needsRefresh: ({ transactions }) =>
      transactions.some(({ effects }) => effects.some((effect) => effect.is(workspaceChanged))),
  });
}

type Found = Description & Span;

function hover(ask: Ask): Extension {
  const describe = (state: EditorState, position: number): Promise<Found | undefined> =>
    ask(state, (service, question) => service.description(question, position));
  const toTooltip = (found?: Found): Tooltip | null =>
    found
      ? { pos: found.from, end: found.to, create: () => ({ dom: drawDescription(found) }) }
      : null;

  // CodeMirror drops an answer that it is waiting for at any update, and asks again at the mouse.
  // So the keyboard's answer is fetched first, and handed over at once.
  let fetched: Found | undefined;
  const tooltip = hoverTooltip(
    ({ state }, position) => toTooltip(fetched) ?? describe(state, position).then(toTooltip),
    { hideOnChange: true },
  );

  function showAtCursor(view: EditorView): boolean {
    const { doc, selection } = view.state;
    void describe(view.state, selection.main.head).then((found) => {
      if (view.state.doc !== doc || !view.state.selection.eq(selection)) return;
      fetched = found;
      if (found)
        activateHover(view, selection.main.head, 1, { until: (it) => it.selection !== undefined });
      fetched = undefined;
      const spoken = found?.signature.map(({ text }) => text).join("") ?? "No type here";
      view.dispatch({ effects: EditorView.announce.of(spoken) });
    });
    return true;
  }

  function close(view: EditorView): boolean {
    if (hasHoverTooltips(view.state)) view.dispatch({ effects: closeHoverTooltips });
    // Escape also lets Tab leave the editor.
    return false;
  }

  const keys = [
    { key: "Mod-Shift-Space", run: showAtCursor },
    { key: "Escape", run: close },
  ];
  return [tooltip, belowHeader, keymap.of(keys)];
}

/** Gives the editor errors, hover and completion, until the service fails. */
export function startTypes(bench: Bench): void {
  const askAbout = connect(bench, () =>
    batch(() => {
      lateExtensions.value = lateExtensions.value.filter((each) => each !== extensionFor);
      lastCheck.value = undefined;
      typesPhase.value = "failed";
    }),
  );

  function extensionFor(path: string): Extension {
    if (!isTypeScript(path)) return [];
    const ask = askAbout(path);
    if (bench.isReadOnly(path)) return hover(ask);
    return [
      underlineTraps(bench),
      errors(bench, ask, path),
      watchWorkspace(bench),
      hover(ask),
      typescriptLanguage.data.of({ autocomplete: completeWith(ask) }),
      keymap.of(lintKeymap),
    ];
  }

  lateExtensions.value = [...lateExtensions.value, extensionFor];
}

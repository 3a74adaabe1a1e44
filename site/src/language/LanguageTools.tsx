import { EditorView, keymap } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { loadCode } from "../lib/loading.ts";
import { plural } from "../lib/words.ts";
import type { Bench } from "../workbench/bench.ts";
import { lateExtensions } from "../workbench/editor/extensions.ts";
import { isTypeScript, lastCheck, typesPhase } from "./state.ts";
import "./language.css";

type Props = { bench: Bench };

const editorView = (): EditorView =>
  EditorView.findFromDOM(document.querySelector(".editor-text")!)!;

function loadTypes(bench: Bench): void {
  typesPhase.value = "started";
  import("./types.ts").then(
    ({ startTypes }) => startTypes(bench),
    () => (typesPhase.value = "failed"),
  );
}

function canFormat(bench: Bench): boolean {
  const path = bench.openPath.value;
  return !bench.isReadOnly(path) && /\.(m?[jt]s|json)$/.test(path);
}

function formatOpenFile(bench: Bench): boolean {
  const path = bench.openPath.value;
  if (!canFormat(bench)) return true;
  void bench.attempt(async () => {
    const { format } = await loadCode("The formatter", () => import("./format.ts"));
    if (path !== bench.openPath.value) return;
    await format(editorView(), path);
    if (bench.message.value?.failed) bench.message.value = undefined;
  });
  return true;
}

function plugIn(bench: Bench): void {
  const wake = (): void => void (typesPhase.value === "waiting" && loadTypes(bench));
  const run = (): boolean => formatOpenFile(bench);
  const extension = [
    EditorView.domEventObservers({ focus: wake, pointermove: wake }),
    keymap.of([
      { key: "Mod-s", run },
      { key: "Shift-Alt-f", run },
    ]),
  ];
  lateExtensions.value = [...lateExtensions.value, () => extension];
  if (editorView().hasFocus) wake();
}

function TypesStatus({ bench }: Props): JSX.Element | null {
  const path = bench.openPath.value;
  if (typesPhase.value === "waiting" || !isTypeScript(path) || bench.isReadOnly(path)) return null;
  if (typesPhase.value === "failed") {
    return (
      <button class="link" onClick={() => loadTypes(bench)}>
        Types did not load. Try again
      </button>
    );
  }
  if (lastCheck.value?.path !== path) return <>Checking types…</>;
  if (lastCheck.value.errors === 0) return <>No type errors</>;
  const list = (): unknown =>
    import("./types.ts").then(({ listErrors }) => listErrors(editorView()));
  return (
    <button class="link type-errors" title="F8 goes to the next one" onClick={list}>
      {plural(lastCheck.value.errors, "type error")}
    </button>
  );
}

/** The state of the type check, and the Format button. Both load their code when first needed. */
export function LanguageTools({ bench }: Props): JSX.Element {
  useEffect(() => plugIn(bench), [bench]);
  return (
    <>
      <span class="types-status" aria-live="polite">
        <TypesStatus bench={bench} />
      </span>
      {canFormat(bench) && (
        <button class="link" title="Ctrl+S, or ⌘S" onClick={() => formatOpenFile(bench)}>
          Format
        </button>
      )}
    </>
  );
}

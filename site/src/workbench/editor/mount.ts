import { isolateHistory } from "@codemirror/commands";
import { Annotation, type ChangeSpec, Compartment, EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { effect, untracked } from "@preact/signals";
import type { Bench } from "../bench.ts";
import { lateExtensions } from "./extensions.ts";
import { editing, viewing } from "./setup.ts";

/** Marks a change that is already saved: another tab's edit, a reset, an import. */
const fromOutside = Annotation.define<boolean>();

const linesAboveTodo = 6;

/** Leaves the common start and end alone, so that the cursor stays where it was. */
function changeBetween(before: string, after: string): ChangeSpec {
  const shared = Math.min(before.length, after.length);
  let start = 0;
  while (start < shared && before[start] === after[start]) start++;
  let end = 0;
  while (end < shared - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

/** Shows the bench's open file in `parent`. Each file keeps its own cursor and undo history. */
export function mountEditor(parent: HTMLElement, bench: Bench): () => void {
  const view = new EditorView({ parent });
  const late = new Compartment();
  const parked = new Map<
    string,
    { state: EditorState; scroll: ReturnType<typeof view.scrollSnapshot> }
  >();
  let shownPath = "";

  function createState(path: string): EditorState {
    const save = EditorView.updateListener.of(({ transactions, changes, state }) => {
      const typed = transactions.some((each) => each.docChanged && !each.annotation(fromOutside));
      if (!typed) return;
      let inserted = 0;
      changes.iterChangedRanges((_from, _to, start, end) => (inserted += end - start));
      bench.edit(path, state.doc.toString(), Math.max(inserted, 1));
    });
    return EditorState.create({
      doc: bench.textOf(path),
      extensions: [viewing(path, bench.isReadOnly(path)), late.of([]), editing, save],
    });
  }

  function switchTo(path: string): void {
    parked.set(shownPath, { state: view.state, scroll: view.scrollSnapshot() });
    shownPath = path;
    const earlier = parked.get(path);
    view.setState(earlier?.state ?? createState(path));
    view.scrollDOM.scrollTo(0, 0);
    if (earlier) view.dispatch({ effects: earlier.scroll });
    else startAtFirstTodo();
  }

  /** A starter opens with types and imports, which would push the work out of sight. */
  function startAtFirstTodo(): void {
    const anchor = view.state.doc.toString().indexOf("// TODO(task");
    if (anchor < 0) return;
    const { doc } = view.state;
    const { from } = doc.line(Math.max(1, doc.lineAt(anchor).number - linesAboveTodo));
    // Not scrollIntoView, which on a phone would move the page too.
    view.dispatch({ selection: { anchor } });
    view.requestMeasure({
      read: () => view.lineBlockAt(Math.min(from, view.state.doc.length)).top,
      write: (top) => view.scrollDOM.scrollTo(0, top + view.documentPadding.top),
    });
  }

  function showText(path: string, text: string): void {
    if (path !== shownPath) switchTo(path);
    const shown = view.state.doc.toString();
    if (text === shown) return;
    // Ctrl+Z takes back this change alone, however soon it follows another.
    const annotations = [fromOutside.of(true), isolateHistory.of("full")];
    view.dispatch({ changes: changeBetween(shown, text), annotations });
  }

  /** Other effects may run first, so each makes sure that the open file is the one shown. */
  function followOpenFile(): string {
    const path = bench.openPath.value;
    const text = bench.textOf(path) ?? "";
    untracked(() => showText(path, text));
    return path;
  }

  function moveCursor(lineNumber: number): void {
    followOpenFile();
    const line = view.state.doc.line(Math.min(lineNumber, view.state.doc.lines));
    const anchor = line.from + Math.max(0, line.text.search(/\S/));
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    // By then a dialog that asked for this has closed.
    requestAnimationFrame(() => view.focus());
    // On a phone the workbench is below the lesson.
    parent.closest(".bench-frame")?.scrollIntoView({ block: "nearest" });
  }

  const stops = [
    effect(() => void followOpenFile()),
    effect(() => {
      const path = bench.openPath.value;
      const makers = lateExtensions.value;
      untracked(() => {
        followOpenFile();
        view.dispatch({ effects: late.reconfigure(makers.map((make) => make(path))) });
      });
    }),
    effect(() => {
      const cursor = bench.cursor.value;
      if (cursor) untracked(() => moveCursor(cursor.line));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { EditorState, type Extension, StateEffect } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
} from "@codemirror/view";
import { appearance } from "./appearance.ts";

export const narrowScreen = matchMedia("(max-width: 40rem)");

const todos = new MatchDecorator({
  regexp: /TODO\(task \d+\)/g,
  decoration: Decoration.mark({ class: "cm-todo" }),
});

const markTodos = ViewPlugin.define(
  (view) => ({
    marks: todos.createDeco(view),
    update(update) {
      this.marks = todos.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

/** CodeMirror's own way out lasts two seconds, and is lost if Escape also closes a list. */
const leaveOnEscapeThenTab = EditorView.domEventObservers({
  keydown: ({ key }, view) => void (key === "Escape" && view.setTabFocusMode(60_000)),
});

/**
 * Dictation and phone keyboards can insert several lines without pasting. Read back from the page,
 * such a change can lose a line break elsewhere in a long file.
 */
const insertLinesDirectly = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data?.includes("\n") || view.state.readOnly) return false;
    view.dispatch(view.state.replaceSelection(data), {
      scrollIntoView: true,
      userEvent: "input.paste",
    });
    return true;
  },
});

/** Few learners search a file, so the first verdict does not wait for it to download. */
function openSearch(view: EditorView): boolean {
  import("@codemirror/search").then(
    ({ openSearchPanel, searchKeymap }) => {
      view.dispatch({ effects: StateEffect.appendConfig.of(keymap.of(searchKeymap)) });
      openSearchPanel(view);
    },
    () => undefined,
  );
  return true;
}

/** Enough to read code. `label` names it for a screen reader. */
export function viewing(label: string, readOnly: boolean): Extension {
  return [
    appearance,
    typescriptLanguage,
    lineNumbers(),
    highlightSpecialChars(),
    EditorState.readOnly.of(readOnly),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
}

export const editing: Extension = [
  narrowScreen.matches ? EditorView.lineWrapping : [],
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion(),
  highlightActiveLine(),
  markTodos,
  leaveOnEscapeThenTab,
  insertLinesDirectly,
  keymap.of([
    ...closeBracketsKeymap,
    ...defaultKeymap,
    { key: "Mod-f", run: openSearch },
    ...historyKeymap,
    indentWithTab,
  ]),
];

import {
  type Completion,
  type CompletionSource,
  insertCompletionText,
  pickedCompletion,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorView } from "@codemirror/view";
import { fileName } from "../lib/words.ts";
import type { Suggestion, SuggestionDetails } from "./answers.ts";
import type { Ask } from "./client.ts";
import { drawDescription } from "./tooltips.ts";

/** CodeMirror's icons, for the kinds that it names differently. */
const icons: Record<string, string> = {
  alias: "variable",
  const: "constant",
  let: "variable",
  module: "namespace",
  parameter: "variable",
  string: "text",
  var: "variable",
};

const wordAtEnd = /[\w$\u00c0-\uffff]*$/;

export function completeWith(ask: Ask): CompletionSource {
  return async (context) => {
    const { state, pos, explicit } = context;
    const word = context.matchBefore(wordAtEnd) ?? { from: pos, text: "" };
    const opensString = syntaxTree(state).resolveInner(pos, 1).name === "String";
    const invited = context.matchBefore(opensString ? /["']/ : /\./);
    if (!explicit && !invited && !/^\D/.test(word.text)) return null;

    const found = await ask(state, (service, question) => service.suggestions(question, pos));
    if (!found) return null;
    // In a string, TypeScript replaces all of it. CodeMirror matches what lies before the cursor.
    const inString = found.find(({ kind }) => kind === "string")?.replaces;
    const from = inString?.from ?? word.from;

    function toOption(suggestion: Suggestion): Completion {
      const { name, kind, rank, insertText, replaces, importFrom } = suggestion;
      const details = (): Promise<SuggestionDetails | undefined> =>
        ask(state, (service, question) => service.details(question, pos, suggestion));

      async function apply(
        view: EditorView,
        option: Completion,
        start: number,
        end: number,
      ): Promise<void> {
        const before = Math.min(start, replaces?.from ?? start);
        const after = end + (inString ? inString.to - pos : 0);
        view.dispatch({
          ...insertCompletionText(view.state, insertText, before, after),
          annotations: pickedCompletion.of(option),
        });
        if (!importFrom) return;
        const edits = (await details())?.edits ?? [];
        // The learner may have typed on. The import still fits if all above it is as it was.
        const top = Math.max(0, ...edits.map(({ to }) => to));
        const sameFile = view.state.sliceDoc(0, from) === state.sliceDoc(0, from);
        if (sameFile && top <= from) view.dispatch({ changes: edits, userEvent: "input.complete" });
      }

      return {
        label: name,
        type: icons[kind] ?? kind,
        boost: 15 - rank,
        detail: importFrom && `from ${fileName(importFrom)}`,
        apply,
        info: () =>
          details().then((found) => (found?.signature.length ? drawDescription(found) : null)),
      };
    }

    return { from, options: found.map(toOption), validFor: new RegExp(`^${wordAtEnd.source}`) };
  };
}

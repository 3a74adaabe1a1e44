import { isolateHistory } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import babel from "prettier/plugins/babel";
import estree from "prettier/plugins/estree";
import { formatWithCursor } from "prettier/standalone";
import { fileName } from "../lib/words.ts";

function explain(error: unknown, path: string): never {
  const line = (error as { loc?: { start: { line: number } } }).loc?.start.line;
  if (!line) throw error;
  throw new Error(
    `${fileName(path)} has a syntax error on line ${line}. Fix that, then format it.`,
  );
}

/** Formats the editor's text as one step of its undo history. */
export async function format(view: EditorView, path: string): Promise<void> {
  const { doc, selection } = view.state;
  const { formatted, cursorOffset } = await formatWithCursor(doc.toString(), {
    // Babel reads TypeScript too, in a third of the bytes of Prettier's own TypeScript parser.
    parser: path.endsWith(".json") ? "json" : "babel-ts",
    plugins: [babel, estree],
    cursorOffset: selection.main.head,
  }).catch((error: unknown) => explain(error, path));

  if (view.state.doc !== doc || formatted === doc.toString()) return;
  view.dispatch({
    changes: { from: 0, to: doc.length, insert: formatted },
    selection: { anchor: Math.min(Math.max(cursorOffset, 0), formatted.length) },
    annotations: isolateHistory.of("full"),
    scrollIntoView: true,
  });
}

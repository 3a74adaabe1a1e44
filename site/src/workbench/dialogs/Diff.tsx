import { MergeView, unifiedMergeView } from "@codemirror/merge";
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fileName } from "../../lib/words.ts";
import { narrowScreen, viewing } from "../editor/setup.ts";

interface Props {
  path: string;
  mine: string;
  theirs: string;
  theirTitle: string;
}

const display = { highlightChanges: false, collapseUnchanged: { margin: 3, minSize: 8 } };

/** Side by side, or in one column where two would not fit. */
export function Diff({ path, mine, theirs, theirTitle }: Props): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const parent = ref.current!;
    const side = (doc: string, title: string) => ({
      doc,
      extensions: [viewing(`${title}: ${path}`, true), EditorView.lineWrapping],
    });
    const b = side(theirs, theirTitle);
    const unified = unifiedMergeView({ original: mine, mergeControls: false, ...display });
    const view = narrowScreen.matches
      ? new EditorView({ parent, doc: theirs, extensions: [b.extensions, unified] })
      : new MergeView({ parent, a: side(mine, "Your code"), b, ...display });
    return () => view.destroy();
  }, [path, mine, theirs, theirTitle]);

  return (
    <div class="diff">
      <p class="diff-titles">
        <span>
          <b class="chip bad">Your code</b> {fileName(path)}
        </span>
        <span>
          <b class="chip good">{theirTitle}</b> {mine === theirs && "No difference"}
        </span>
      </p>
      <div ref={ref} />
    </div>
  );
}

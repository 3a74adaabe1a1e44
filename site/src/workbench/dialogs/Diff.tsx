import { MergeView } from "@codemirror/merge";
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { viewing } from "../editor/setup.ts";

interface Props {
  path: string;
  mine: string;
  theirs: string;
  theirTitle: string;
}

export function Diff({ path, mine, theirs, theirTitle }: Props): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const side = (doc: string, title: string) => ({
      doc,
      extensions: [viewing(`${title}: ${path}`, true), EditorView.lineWrapping],
    });
    const view = new MergeView({
      parent: ref.current!,
      a: side(mine, "Your code"),
      b: side(theirs, theirTitle),
      highlightChanges: false,
      collapseUnchanged: { margin: 3, minSize: 8 },
    });
    return () => view.destroy();
  }, [path, mine, theirs, theirTitle]);

  return (
    <div class="diff">
      <p class="diff-titles">
        <span>
          <b>Your code</b> {path}
        </span>
        <span>
          <b>{theirTitle}</b> {mine === theirs && "(no difference)"}
        </span>
      </p>
      <div ref={ref} />
    </div>
  );
}

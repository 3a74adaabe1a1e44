import type { ComponentChildren, JSX } from "preact";
import type { Bench } from "./bench.ts";
import { Editor, FileTabs } from "./editor/Editor.tsx";
import { Notices } from "./notices/Notices.tsx";
import "./workbench.css";
import "./results/results.css";
import "./dialogs/dialogs.css";

interface Props {
  bench: Bench;
  toolbar: JSX.Element;
  /** The panel. */
  children: ComponentChildren;
}

/** The layout of a workbench, for a stage and for the project alike. */
export function Shell({ bench, toolbar, children }: Props): JSX.Element {
  return (
    <div class="bench">
      <div class="file-bar">
        <FileTabs bench={bench} />
        {toolbar}
      </div>
      <Notices bench={bench} />
      <Editor bench={bench} />
      {children}
    </div>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../components/Icon.tsx";
import { LanguageTools } from "../../language/LanguageTools.tsx";
import { fileName } from "../../lib/words.ts";
import { saves } from "../../saves/store.ts";
import type { Bench } from "../bench.ts";
import { tabPanel, Tabs } from "../Tabs.tsx";
import { mountEditor } from "./mount.ts";

export function FileTabs({ bench }: { bench: Bench }): JSX.Element {
  const tabs = bench.tabs.value.map((path) => ({
    key: path,
    title: path,
    label: (
      <>
        {bench.isReadOnly(path) && <Icon name="lock" />}
        {fileName(path)}
      </>
    ),
  }));
  return <Tabs name="Files" tabs={tabs} selected={bench.openPath.value} onSelect={bench.open} />;
}

function EditorFooter({ bench }: { bench: Bench }): JSX.Element {
  const path = bench.openPath.value;
  const saved = saves.failing.value ? "Not saved" : "Saved in this browser";
  return (
    <p class="editor-footer">
      <span class="grow">{path}</span>
      <span class="leave-tip">Esc, then Tab, leaves the editor</span>
      <LanguageTools bench={bench} />
      <span>
        {bench.isReadOnly(path) ? "Read-only" : saves.get("file", path) ? saved : "Yours to edit"}
      </span>
    </p>
  );
}

export function Editor({ bench }: { bench: Bench }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mountEditor(ref.current!, bench), [bench]);
  return (
    <div class="editor" {...tabPanel("Files", bench.openPath.value)}>
      <div ref={ref} class="editor-text" />
      <EditorFooter bench={bench} />
    </div>
  );
}

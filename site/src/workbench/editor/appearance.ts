import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const tint = (token: string, percent: number): string =>
  `color-mix(in srgb, var(${token}) ${percent}%, transparent)`;

const highlighting = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: [tags.string, tags.regexp], color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null, tags.typeName], color: "var(--code-constant)" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
      tags.className,
    ],
    color: "var(--code-function)",
  },
  { tag: tags.comment, color: "var(--code-comment)" },
]);

const theme = EditorView.theme({
  "&": { color: "var(--ink)", backgroundColor: "var(--surface)", fontSize: "var(--editor-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-code)", lineHeight: "1.6" },
  ".cm-content": { padding: "0.6rem 0", caretColor: "var(--accent)" },
  ".cm-gutters": {
    border: "none",
    color: "var(--code-comment)",
    backgroundColor: "var(--surface)",
  },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 0.7rem 0 0.9rem" },
  ".cm-activeLine": { backgroundColor: "transparent" },
  "&.cm-focused .cm-activeLine": { backgroundColor: tint("--accent", 7) },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: tint("--accent", 20) },
  ".cm-todo": { borderRadius: "3px", backgroundColor: "var(--warn-soft)" },
  ".cm-todo, .cm-todo *": { color: "var(--warn)", fontWeight: "600" },
  ".cm-panels, .cm-tooltip": {
    borderColor: "var(--line)",
    color: "var(--ink)",
    backgroundColor: "var(--sunken)",
  },
  ".cm-panels": { zIndex: "1" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    color: "var(--on-accent)",
    backgroundColor: "var(--accent)",
  },
  ".cm-button, .cm-textfield": {
    border: "1px solid var(--line-strong)",
    borderRadius: "5px",
    background: "var(--surface)",
    fontSize: "0.8rem",
  },
  ".cm-searchMatch": { backgroundColor: tint("--warn", 25) },
});

/** Drawn wholly from the design tokens, so it follows the page's theme. */
export const appearance: Extension = [theme, syntaxHighlighting(highlighting)];

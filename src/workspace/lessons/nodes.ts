// Markdown is built as a tree, so that whatever a title holds is escaped when it is written out.
import type { Heading, Link, Paragraph, PhrasingContent } from "mdast";

type Phrase = string | PhrasingContent;

const phrasing = (parts: Phrase[]): PhrasingContent[] =>
  parts.map((part) => (typeof part === "string" ? { type: "text", value: part } : part));

export const code = (value: string): PhrasingContent => ({ type: "inlineCode", value });

export const strong = (...parts: Phrase[]): PhrasingContent => ({
  type: "strong",
  children: phrasing(parts),
});

export const emphasis = (...parts: Phrase[]): PhrasingContent => ({
  type: "emphasis",
  children: phrasing(parts),
});

export const link = (url: string, ...parts: Phrase[]): Link => ({
  type: "link",
  url,
  children: phrasing(parts),
});

export const paragraph = (...parts: Phrase[]): Paragraph => ({
  type: "paragraph",
  children: phrasing(parts),
});

export const heading = (depth: Heading["depth"], ...parts: Phrase[]): Heading => ({
  type: "heading",
  depth,
  children: phrasing(parts),
});

export const commaList = (items: Phrase[]): Phrase[] =>
  items.flatMap((item, index) => (index > 0 ? [", ", item] : [item]));

import type { Nodes, Root, RootContent } from "mdast";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import remarkMdx from "remark-mdx";
import type { Options } from "remark-stringify";
import { readCourseFile } from "./load.ts";
import { readSnippet } from "./snippet.ts";
import { UserError } from "./user-error.ts";

/** A component in a lesson, such as `<Task number="1">…</Task>`. */
export interface Tag {
  name: string;
  attributes: Record<string, string>;
  children: RootContent[];
}

export interface LessonTask {
  number: number;
  title: string;
  /** What the task asks, without its hints. */
  text: RootContent[];
  /** Plain Markdown, with each snippet written out as a code block. */
  hints: Root[];
}

export const lessonSource = (stageId: string): string => `stages/${stageId}/lesson.mdx`;

export const referenceSource = (id: string): string => `stages/reference/${id}.md`;

export function readLesson(root: string, stageId: string): string {
  return readCourseFile(root, lessonSource(stageId));
}

export function findAll<Type extends Nodes["type"]>(
  tree: Nodes,
  type: Type,
): Extract<Nodes, { type: Type }>[] {
  const below = "children" in tree ? tree.children.flatMap((node) => findAll(node, type)) : [];
  return tree.type === type ? [tree as Extract<Nodes, { type: Type }>, ...below] : below;
}

/** A copy of the nodes, in which each is what `replace` gives for it, from the leaves up. */
export function rewrite(
  nodes: RootContent[],
  replace: (node: RootContent) => RootContent[] | undefined,
): RootContent[] {
  return nodes.flatMap((node) => {
    const copy =
      "children" in node
        ? ({ ...node, children: rewrite(node.children, replace) } as RootContent)
        : node;
    return replace(copy) ?? copy;
  });
}

export function tagOf(node: Nodes): Tag | undefined {
  if (node.type !== "mdxJsxFlowElement") return undefined;
  const pairs = node.attributes.flatMap((attribute) =>
    attribute.type === "mdxJsxAttribute" && typeof attribute.value === "string"
      ? [[attribute.name, attribute.value]]
      : [],
  );
  return { name: node.name ?? "", attributes: Object.fromEntries(pairs), children: node.children };
}

export function findTags(tree: Nodes, name: string): Tag[] {
  return findAll(tree, "mdxJsxFlowElement")
    .flatMap((node) => tagOf(node) ?? [])
    .filter((tag) => tag.name === name);
}

/** `<Hint>On one line.</Hint>` parses as part of a paragraph. MDX then makes it a block, as here. */
function liftTags(node: RootContent): RootContent[] | undefined {
  if (node.type !== "paragraph") return undefined;
  const parts = node.children.filter((part) => part.type !== "text" || part.value.trim());
  if (!parts.every((part) => part.type === "mdxJsxTextElement")) return undefined;
  return parts.map(({ children, ...tag }) => {
    const paragraph = { type: "paragraph", children } as const;
    const blocks = liftTags(paragraph) ?? [paragraph];
    return { ...tag, type: "mdxJsxFlowElement", children: blocks } as RootContent;
  });
}

const mdx = remark().use(remarkMdx).use(remarkGfm);

export function parseLesson(root: string, stageId: string): Root {
  const source = readLesson(root, stageId);
  try {
    return { type: "root", children: rewrite(mdx.parse(source).children, liftTags) };
  } catch (error) {
    const { line, message } = error as Error & { line?: number };
    const place = [lessonSource(stageId), line].filter(Boolean).join(":");
    throw new UserError(`${place} is not valid MDX. ${message}`);
  }
}

export function parseReference(root: string, id: string): Root {
  return remark()
    .use(remarkGfm)
    .parse(readCourseFile(root, referenceSource(id)));
}

export function writeMarkdown(tree: Root, handlers: Options["handlers"] = {}): string {
  return remark()
    .use(remarkGfm)
    .data("settings", { bullet: "-", emphasis: "_", handlers })
    .stringify(tree);
}

/** The code that a `<Snippet>` quotes. */
export function snippetCode(root: string, { attributes }: Tag): string {
  const { file, from, to } = attributes;
  if (!file) throw new UserError('A <Snippet> names no file. Add file="…", as a plain string.');
  return readSnippet(root, { file, from, to });
}

export function readOpeningCode(root: string, stageId: string): string | undefined {
  const [snippet] = findTags(parseLesson(root, stageId), "Snippet");
  return snippet && snippetCode(root, snippet);
}

export function readTasks(root: string, stageId: string): LessonTask[] {
  function forTerminal(node: RootContent): RootContent[] | undefined {
    const tag = tagOf(node);
    if (tag?.name === "Snippet")
      return [{ type: "code", lang: "ts", value: snippetCode(root, tag) }];
    if (node.type === "mdxJsxTextElement") return node.children;
    if (node.type === "mdxFlowExpression" || node.type === "mdxTextExpression") return [];
    return tag?.name === "InPage" ? [] : tag?.children;
  }

  return findTags(parseLesson(root, stageId), "Task").map(({ attributes, children }) => ({
    number: Number(attributes.number),
    title: attributes.title ?? "",
    text: children.filter((node) => tagOf(node)?.name !== "Hint"),
    hints: children
      .flatMap((node) => findTags(node, "Hint"))
      .map((hint) => ({ type: "root", children: rewrite(hint.children, forTerminal) })),
  }));
}

import type { BlockContent, Html, Link, Paragraph, Root, RootContent } from "mdast";
import type { Course, Stage } from "../../course/course.ts";
import { rewrite, snippetCode, type Tag, tagOf, writeMarkdown } from "../../course/lesson.ts";
import { workspaceLink } from "./links.ts";
import { code, commaList, emphasis, heading, link, paragraph, strong } from "./nodes.ts";

/** From the lessons/ folder. Figures from other folders keep those, so that no two collide. */
export const figurePath = (source: string): string =>
  `figures/${source.replace(/^media\/figures\//, "")}`;

const html = (value: string): Html => ({ type: "html", value });

function task(stage: Stage, { attributes: { number, title }, children }: Tag): RootContent[] {
  const isHint = (node: RootContent): boolean => tagOf(node)?.name === "Hint";
  const hints = children.filter(isHint).map(tagOf) as Tag[];
  return [
    heading(2, html(`<a id="task-${number}"></a>`), `Task ${number}: ${title}`),
    ...children.filter((node) => !isHint(node)),
    paragraph("Test it: ", code(`npx vitest run ${stage.id} -t "Task ${number}:"`)),
    ...hints.flatMap((hint, index) => [
      html(`<details>\n<summary>Hint ${index + 1} of ${hints.length}</summary>`),
      ...hint.children,
      html("</details>"),
    ]),
  ];
}

/** Each component of site/src/components/lesson, as Markdown. A `Hint` is drawn by its task. */
export const components: Record<string, (tag: Tag, root: string, stage: Stage) => RootContent[]> = {
  Task: (tag, _root, stage) => task(stage, tag),
  Snippet: (tag, root) => [
    ...(tag.attributes.title ? [paragraph(strong(tag.attributes.title))] : []),
    { type: "code", lang: "ts", value: snippetCode(root, tag) },
  ],
  Figure: ({ attributes: { src = "", alt, caption } }) => [
    paragraph({ type: "image", url: figurePath(src), alt }),
    ...(caption ? [paragraph(emphasis(caption))] : []),
  ],
  Callout({ attributes: { kind, title }, children }) {
    const label = [kind === "warning" ? "Warning" : "Note", title].filter(Boolean).join(": ");
    const blocks = [paragraph(strong(label)), ...children] as BlockContent[];
    return [{ type: "blockquote", children: blocks }];
  },
  InPage: () => [],
  InWorkspace: ({ children }) => children,
};

const stageLink = (stage: Stage): Link =>
  link(`${stage.id}.md`, `stage ${stage.number} (${stage.title})`);

function buildsOn(stage: Stage, earlier: Stage[]): Paragraph {
  return paragraph(
    "It builds on ",
    ...commaList(earlier.map(stageLink)),
    ". To skip ahead, run ",
    code(`npm run catch-up ${stage.number}`),
    ".",
  );
}

function opening(course: Course, stage: Stage): RootContent[] {
  const earlier = course.stages.filter(
    ({ partId, number }) => partId === stage.partId && number < stage.number,
  );
  const files = stage.files.map((path) => link(`../${path}`, code(path)));
  const facts = [
    paragraph("You edit ", ...commaList(files), "."),
    paragraph(
      "Run commands in the workspace's top folder: ",
      code("npm install"),
      " once, then ",
      code(`npx vitest run ${stage.id}`),
      " for this stage's tests.",
    ),
    ...(earlier.length > 0 ? [buildsOn(stage, earlier)] : []),
    paragraph("Your editor's Markdown preview shows the figures, and keeps the hints folded."),
  ];
  return [
    heading(1, `Stage ${stage.number}: ${stage.title}`),
    paragraph(stage.summary),
    {
      type: "list",
      spread: false,
      children: facts.map((fact) => ({ type: "listItem", children: [fact] })),
    },
  ];
}

function relink(
  course: Course,
  page: { id: string },
  node: RootContent,
): RootContent[] | undefined {
  if (node.type !== "link") return undefined;
  const url = workspaceLink(course, page, node.url);
  return url ? [{ ...node, url }] : node.children;
}

/** A reference page, with links that work in a workspace. */
export function referenceMarkdown(
  course: Course,
  page: { id: string; title: string },
  text: Root,
): string {
  const body = rewrite(text.children, (node) => relink(course, page, node));
  return writeMarkdown({ type: "root", children: [heading(1, page.title), ...body] });
}

/** A stage's lesson as GitHub's Markdown, for a reader who has a workspace and no site. */
export function lessonMarkdown(root: string, course: Course, stage: Stage, lesson: Root): string {
  function convert(node: RootContent): RootContent[] | undefined {
    const tag = tagOf(node);
    if (tag?.name === "Hint") return undefined;
    if (tag) return components[tag.name]?.(tag, root, stage) ?? tag.children;
    return relink(course, stage, node);
  }
  /** Comments, and what `check` refuses. */
  function dropOtherMdx(node: RootContent): RootContent[] | undefined {
    if (!node.type.startsWith("mdx")) return undefined;
    return "children" in node ? node.children : [];
  }

  const body = rewrite(rewrite(lesson.children, convert), dropOtherMdx);
  const next = course.stages[stage.number];
  const onward = next ? [paragraph("Go on to ", stageLink(next), ".")] : [];
  return writeMarkdown({ type: "root", children: [...opening(course, stage), ...body, ...onward] });
}

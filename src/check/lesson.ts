import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Root } from "mdast";
import type { Course, Stage } from "../course/course.ts";
import {
  findAll,
  findTags,
  lessonSource,
  parseLesson,
  readTasks,
  rewrite,
  snippetCode,
  tagOf,
} from "../course/lesson.ts";
import { workspaceLink } from "../workspace/lessons/links.ts";
import { components } from "../workspace/lessons/markdown.ts";
import type { Problem } from "./problem.ts";

const compiledLanguages = ["ts", "typescript", "js", "javascript"];

/** What the site would show, but the lesson's Markdown copy in a workspace would lose. */
function lostInWorkspace(course: Course, stage: Stage, whole: Root): string[] {
  const children = rewrite(whole.children, (node) =>
    tagOf(node)?.name === "InPage" ? [] : undefined,
  );
  const lesson: Root = { type: "root", children };
  const messages: string[] = [];

  const tags = findAll(lesson, "mdxJsxFlowElement");
  for (const { name, attributes } of tags) {
    if (name !== "Hint" && !Object.hasOwn(components, name ?? "")) {
      messages.push(`<${name}> has no Markdown form. Put it inside <InPage>.`);
    } else if (attributes.some((it) => !("name" in it) || typeof it.value !== "string")) {
      messages.push(`An attribute of <${name}> is not a plain string. Write it in quotes.`);
    }
  }
  for (const { name } of findAll(lesson, "mdxJsxTextElement")) {
    messages.push(`<${name}> is inside a sentence. Give it lines of its own, or use backticks.`);
  }
  const expressions = [
    ...findAll(lesson, "mdxFlowExpression"),
    ...findAll(lesson, "mdxTextExpression"),
  ];
  for (const { value, data } of expressions) {
    const isComment = data?.estree?.body.length === 0;
    if (!isComment) messages.push(`{${value}} runs only on the site. Write it out as text.`);
  }
  for (const { url } of findAll(lesson, "link")) {
    if (workspaceLink(course, stage, url)) continue;
    messages.push(`The link to ${url} leads nowhere in a workspace. Put it inside <InPage>.`);
  }
  if (findTags(whole, "InPage").length > 0 && findTags(whole, "InWorkspace").length === 0) {
    messages.push("It has <InPage> but no <InWorkspace>. Say what to do in a terminal or Studio.");
  }
  return messages;
}

export function lessonProblems(root: string, course: Course, stage: Stage): Problem[] {
  const lesson = parseLesson(root, stage.id);
  // This throws if the quoted text has gone.
  for (const snippet of findTags(lesson, "Snippet")) snippetCode(root, snippet);
  const messages = lostInWorkspace(course, stage, lesson);

  const figures = findTags(lesson, "Figure").map(({ attributes }) => attributes.src);
  for (const figure of new Set([stage.figure, ...figures])) {
    if (!figure) messages.push('A <Figure> names no file. Add src="…".');
    else if (!existsSync(join(root, figure))) {
      messages.push(`The figure ${figure} is missing. Add it.`);
    }
  }
  if (findAll(lesson, "code").some(({ lang }) => compiledLanguages.includes(lang ?? ""))) {
    messages.push("It has TypeScript that nothing compiles. Quote a file with <Snippet>.");
  }

  const starter = stage.files.map((path) => course.starters[path]).join("\n");
  readTasks(root, stage.id).forEach(({ number, hints }, index) => {
    if (number !== index + 1) messages.push(`Task ${number} should be number ${index + 1}.`);
    if (hints.length !== 3) messages.push(`Task ${number} has ${hints.length} hints. Give it 3.`);
    if (!starter.includes(`TODO(task ${number})`)) {
      messages.push(`The starter does not mark task ${number}. Add "// TODO(task ${number})".`);
    }
  });
  return messages.map((message) => ({ file: lessonSource(stage.id), message }));
}

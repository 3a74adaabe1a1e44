import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Course, type Files, lessonPath, type Stage } from "../../course/course.ts";
import { findTags, parseLesson, parseReference } from "../../course/lesson.ts";
import { readCourseFile } from "../../course/load.ts";
import { trapsFile } from "./links.ts";
import { figurePath, lessonMarkdown, referenceMarkdown } from "./markdown.ts";
import { trapsMarkdown } from "./traps-page.ts";

/** A page gives a figure its font and background. Without them, a dark theme would hide its ink. */
function standAlone(svg: string): string {
  const end = svg.lastIndexOf("</svg>");
  const style = "<style>:root { background: #fff; font-family: system-ui, sans-serif }</style>";
  return `${svg.slice(0, end)}  ${style}\n</svg>\n`;
}

/** The stage's "Try it" for a terminal, if it has one, by its path in a workspace. */
export function tryScript(root: string, { id }: Stage): Files {
  const source = `stages/${id}/try.ts`;
  if (!existsSync(join(root, source))) return {};
  return { [`lessons/try/${id}.ts`]: readCourseFile(root, source) };
}

/** Everything in a workspace's lessons/ folder. `root` is the folder that holds course.json. */
export function lessonFiles(root: string, course: Course): Files {
  const files: Files = {};
  for (const stage of course.stages) {
    const lesson = parseLesson(root, stage.id);
    files[lessonPath(stage)] = lessonMarkdown(root, course, stage, lesson);
    for (const { attributes } of findTags(lesson, "Figure")) {
      const { src = "" } = attributes;
      files[`lessons/${figurePath(src)}`] = standAlone(readCourseFile(root, src));
    }
    Object.assign(files, tryScript(root, stage));
  }
  for (const page of course.manifest.reference) {
    files[lessonPath(page)] = referenceMarkdown(course, page, parseReference(root, page.id));
  }
  if (course.traps) files[`lessons/${trapsFile}`] = trapsMarkdown(course.traps);
  return files;
}

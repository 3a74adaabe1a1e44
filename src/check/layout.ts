import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Course, Stage } from "../course/course.ts";
import { expandSnippets, readLesson, readTasks } from "../course/lesson.ts";
import { listFiles } from "../course/load.ts";
import type { Problem } from "./problem.ts";

const stageFile =
  /^(lesson\.mdx|playground\.ts|(wrong|survivors)\.yaml|(examples|alternative)\/.+)$/;

/** Files that nothing in course.json accounts for, which no learner would ever get. */
export function strayFiles(root: string, course: Course): Problem[] {
  const below = (folder: string): string[] =>
    listFiles(join(root, folder)).map((path) => `${folder}/${path}`);

  function isKnown(file: string): boolean {
    const [top, ...rest] = file.split("/");
    const path = rest.join("/");
    if (top === "solutions")
      return [course.given, course.tests, course.solutions].some((files) => path in files);
    if (top === "tests") {
      return !file.endsWith(".test.ts") || course.stages.some(({ testFile }) => testFile === file);
    }
    if (rest[0] === "playground" || file === course.manifest.traps) return true;
    const stage = course.stages.find(({ id }) => id === rest[0]);
    const inner = rest.slice(1).join("/");
    return !!stage && (stageFile.test(inner) || stage.files.some((f) => inner === `starter/${f}`));
  }

  return [...below("solutions"), ...below("stages"), ...below("tests/stages")]
    .filter((file) => !isKnown(file))
    .map((file) => ({
      file,
      message: "Nothing uses this file. List it in course.json, or delete it.",
    }));
}

export function lessonProblems(root: string, course: Course, stage: Stage): Problem[] {
  const file = `stages/${stage.id}/lesson.mdx`;
  const lesson = readLesson(root, stage.id);
  expandSnippets(root, lesson);
  const messages: string[] = [];

  const figures = [...lesson.matchAll(/<Figure\s[^>]*?src="([^"]+)"/g)].map(([, src = ""]) => src);
  for (const figure of new Set([stage.figure, ...figures])) {
    if (!existsSync(join(root, figure))) messages.push(`The figure ${figure} is missing. Add it.`);
  }
  if (/^\s*```(ts|typescript|js|javascript)\b/m.test(lesson)) {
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
  return messages.map((message) => ({ file, message }));
}

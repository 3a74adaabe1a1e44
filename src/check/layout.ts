import { join } from "node:path";
import type { Course } from "../course/course.ts";
import { referenceSource } from "../course/lesson.ts";
import { listFiles } from "../course/load.ts";
import type { Problem } from "./problem.ts";

const stageFile =
  /^(lesson\.mdx|(playground|try)\.ts|(wrong|survivors)\.yaml|(examples|alternative)\/.+)$/;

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
    if (course.manifest.reference.some(({ id }) => file === referenceSource(id))) return true;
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

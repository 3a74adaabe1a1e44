import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Files, Stage } from "../../src/course/course.ts";
import { listFiles, readCourseFile } from "../../src/course/load.ts";
import { packageRoot } from "../../src/course/package-root.ts";

function readFolder(folder: string): Files {
  return Object.fromEntries(listFiles(folder).map((path) => [path, readCourseFile(folder, path)]));
}

/** Model-written answers to a stage that copy neither each other nor the reference, by writer. */
export function ownWork(stage: Stage): Record<string, Files> {
  const learners = join(packageRoot, "tests/fixtures/own-work");
  const answers = readdirSync(learners, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => [name, Object.entries(readFolder(join(learners, name)))] as const)
    .map(([name, files]) => [name, files.filter(([path]) => stage.files.includes(path))] as const)
    .filter(([, files]) => files.length > 0)
    .map(([name, files]) => [name, Object.fromEntries(files)]);
  const alternative = readFolder(join(packageRoot, "stages", stage.id, "alternative"));
  return { alternative, ...Object.fromEntries(answers) };
}

// A learner adds to some given files. There, a line that ends with "// Stage 13" is theirs to add.
import type { Course, Files } from "./course.ts";

const markedLine = /^.*\/\/ Stage (\d+)\n/gm;

/** The ids of the stages for which these files are the reference. */
export function solvedStages(course: Course, files: Files): string[] {
  return course.stages
    .filter((stage) => stage.files.every((path) => files[path] === course.solutions[path]))
    .map(({ id }) => id);
}

/** The given files, with the marked lines of these stages alone. */
export function givenFiles({ manifest, given }: Course, stageIds: string[]): Files {
  const keep = (line: string, number: string): string =>
    stageIds.some((id) => Number.parseInt(id) === Number(number)) ? line : "";
  const files = { ...given };
  for (const path of manifest.extended) files[path] &&= files[path].replace(markedLine, keep);
  return files;
}

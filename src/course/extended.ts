// A learner adds to some given files. There, a line that ends with "// Stage 13" is theirs to add.
import type { Course, Files } from "./course.ts";

const markedLine = /^.*\/\/ Stage (\d+)\n/gm;

const isMarkOf = (stageId: string, mark?: string): boolean =>
  Number.parseInt(stageId) === Number(mark);

/** Of the stages that have marked lines, the ids of those for which these files are the reference. */
export function solvedStages(
  { manifest, stages, given, solutions }: Course,
  files: Files,
): string[] {
  const lines = manifest.extended.flatMap((path) => [...(given[path] ?? "").matchAll(markedLine)]);
  return stages
    .filter(({ id }) => lines.some(([, mark]) => isMarkOf(id, mark)))
    .filter((stage) => stage.files.every((path) => files[path] === solutions[path]))
    .map(({ id }) => id);
}

/** The given files, with the marked lines of these stages alone. */
export function givenFiles({ manifest, given }: Course, stageIds: string[]): Files {
  const keep = (line: string, mark: string): string =>
    stageIds.some((id) => isMarkOf(id, mark)) ? line : "";
  const files = { ...given };
  for (const path of manifest.extended) files[path] &&= files[path].replace(markedLine, keep);
  return files;
}

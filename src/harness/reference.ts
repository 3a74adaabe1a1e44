import { type Course, pickFiles, type Stage } from "../course/course.ts";
import { fingerprint } from "./fingerprint.ts";
import { createMeanings } from "./normal-form/look-up.ts";
import type { Outline } from "./normal-form/normal-form.ts";
import { followImports } from "./reachable.ts";

/** What it takes to recognise a stage's solution, without the solution itself. */
export interface Reference extends Outline {
  fingerprint: string;
}

export function referenceOf(course: Course, stage: Stage): Reference {
  const { exportNames } = createMeanings(course.solutions, []);
  const own = { ...course.given, ...course.tests };
  const { paths } = followImports({ ...own, ...course.solutions }, [stage.testFile]);
  // An export that the tests never name could be renamed or dropped, and the stage would still pass.
  const words = new Set(
    Object.values(pickFiles(own, paths))
      .join("\n")
      .match(/[\w$]+/g),
  );
  const isUsed = (name: string): boolean => name === "default" || words.has(name);
  const exports = Object.fromEntries(
    stage.files.map((path) => [path, exportNames(path).filter(isUsed).sort()]),
  );
  const ownNames = stage.files.flatMap(exportNames);
  const borrowed = course.stages
    .filter(({ partId, number }) => partId === stage.partId && number < stage.number)
    .flatMap(({ files }) => files.flatMap(exportNames))
    .filter((name) => name !== "default" && !ownNames.includes(name));
  const outline = { exports, borrowed };
  return { ...outline, fingerprint: fingerprint(course.solutions, outline) };
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Course, pickFiles, type Stage } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import { planCatchUp } from "../grading/catch-up.ts";
import type { Grader } from "../grading/grade.ts";
import { readWorkspace } from "../grading/hand-in/read.ts";
import { hashFiles } from "../grading/hash.ts";
import { replaceFiles, type Replacement } from "./saves.ts";

export interface CaughtUp extends Replacement {
  /** The earlier stages whose code passes, and so stayed. */
  kept: Stage[];
}

/** Puts the reference in for the earlier stages of the same part that do not pass. */
export async function catchUp(
  course: Course,
  grader: Grader,
  root: string,
  target: Stage,
): Promise<CaughtUp> {
  const { files, problems } = await readWorkspace(root, course);
  const differs = (path: string): boolean => files[path] !== course.starters[path];
  const isReference = (stage: Stage): boolean =>
    stage.files.every((path) => files[path] === course.solutions[path]);
  const behind = course.stages.filter(
    (stage) =>
      stage.partId === target.partId && stage.number < target.number && !isReference(stage),
  );

  const edited = pickFiles(files, Object.keys(files).filter(differs));
  const { kept, incoming } = await planCatchUp(course, behind, edited, async (stage, tried) => {
    const unsolved = problems.filter(({ path }) => !(path in tried));
    const work = { files: { ...files, ...tried }, problems: unsolved };
    const [report] = await grader.grade(work, [stage]);
    if (report?.interrupted) {
      throw new UserError(
        `The tests of ${stage.id} were cut short, so nothing was replaced. Try again.`,
      );
    }
    return report?.status === "passed" ? report : undefined;
  });
  if (hashFiles((await readWorkspace(root, course)).files) !== hashFiles(files)) {
    throw new UserError(
      "Your code changed while it was being checked, so nothing was replaced. Try again.",
    );
  }

  const missing = target.files.filter((path) => !existsSync(join(root, path)));
  return {
    ...replaceFiles(root, { ...incoming, ...pickFiles(course.starters, missing) }),
    kept: kept.map(({ stage }) => stage),
  };
}

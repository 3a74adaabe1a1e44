// Which code is worth searching for traps. It loads no parser.
import { type Files, pickFiles } from "../../course/course.ts";
import type { StageJob } from "../../harness/job.ts";
import { followImports } from "../../harness/reachable.ts";

/** The site's page that lists the traps. Each trap's id is an anchor in it. */
export const trapsPage = "reference/old-names/";

type Run = Pick<StageJob, "testFile" | "courseFiles" | "learnerFiles" | "ownedPaths">;

/** The learner's files that a stage imports, with the stage's own first. */
export function filesInUse({ testFile, courseFiles, learnerFiles, ownedPaths }: Run): Files {
  const { paths } = followImports({ ...learnerFiles, ...courseFiles }, [...ownedPaths, testFile]);
  return pickFiles(learnerFiles, paths);
}

/** The scripts in use that the learner has written in, unless no trap can apply. */
export function filesToSearch(run: Run, words: string[], untouched: Files[]): Files {
  const used = filesInUse(run);
  if (!Object.values(used).some((text) => words.some((word) => text.includes(word)))) return {};
  const written = Object.keys(used).filter(
    (path) => /\.m?[jt]s$/.test(path) && untouched.every((files) => files[path] !== used[path]),
  );
  return pickFiles(used, written);
}

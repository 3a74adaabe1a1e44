import release from "@build/release.json";
import type { Course, Files, Stage } from "#engine/course";
import { createJob, followImports, type StageJob } from "#engine/judging";
import { type CodeStamp, stampCode } from "../saves/code-stamp.ts";

/** A run to be made, and the code that its result will be about. */
export interface Trial {
  job: StageJob;
  code: CodeStamp;
}

type Materials = Pick<Course, "given" | "tests" | "starters">;

export function createTrial(course: Materials, stage: Stage, edited: Files): Trial {
  const reference = release.references[stage.id];
  const job = createJob(course, stage, { ...course.starters, ...edited }, { reference });
  const files = { ...job.learnerFiles, ...job.courseFiles };
  const { paths } = followImports(files, [stage.testFile, ...stage.files]);
  const judged = paths.filter((path) => path in job.learnerFiles);
  return { job, code: stampCode(judged, edited) };
}

// The course's files are most of a job, and copying them to a sandbox takes as long as a short run.
import { type Files, pickFiles } from "../course/course.ts";
import type { StageJob } from "../harness/job.ts";

/** Without `courseFiles`, they and their compiled forms are as in the job that was sent before. */
export type SentJob = Omit<StageJob, "courseFiles"> & { courseFiles?: Files };

export function shortenJob(job: StageJob, before?: StageJob): SentJob {
  const entries = Object.entries(job.courseFiles);
  const isKnown =
    before &&
    entries.length === Object.keys(before.courseFiles).length &&
    entries.every(([path, text]) => before.courseFiles[path] === text);
  if (!isKnown) return job;
  const compiled = pickFiles(job.compiled ?? {}, Object.keys(job.learnerFiles));
  return { ...job, courseFiles: undefined, compiled };
}

export function restoreJob(job: SentJob, before?: StageJob): StageJob {
  if (job.courseFiles) return { ...job, courseFiles: job.courseFiles };
  const { courseFiles = {}, compiled = {} } = before ?? {};
  const known = pickFiles(compiled, Object.keys(courseFiles));
  return { ...job, courseFiles, compiled: { ...job.compiled, ...known } };
}

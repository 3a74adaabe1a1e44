// Adds to a failed run's report what is known of its cause. The verdict is never touched.
import { type Course, type Files, findStage, type Stage } from "../../course/course.ts";
import type { StageJob } from "../../harness/job.ts";
import type { StageReport } from "../../harness/report.ts";
import { findBlocker, type Inquiry, stagesReliedOn } from "./earlier-stage.ts";
import { filesToSearch } from "./suspects.ts";

/** Names the unfinished earlier stage that causes the failure, if `inquiry` can show one. */
export async function withBlocker<Report extends StageReport>(
  course: Course,
  { files }: { files: Files },
  report: Report,
  inquiry?: Inquiry,
  suspects?: Stage[],
): Promise<Report> {
  if (report.status === "passed" || report.blockedBy) return report;
  suspects ??= stagesReliedOn(course, findStage(course, report.id), files);
  const blocker = await findBlocker(course, { report, files, suspects }, inquiry);
  if (!blocker) return report;
  const { id, number, title } = blocker;
  return { ...report, blockedBy: { id, number, title } };
}

/** All that can be told with no further run, and from the stage's own inputs alone. */
export async function explainRun(
  course: Course,
  job: StageJob,
  run: StageReport,
): Promise<StageReport> {
  if (run.status === "passed" || run.interrupted) return run;
  const report = await withBlocker(course, { files: job.learnerFiles }, run);
  if (!course.traps) return report;
  const files = filesToSearch(job, course.traps.words, [course.starters, course.solutions]);
  if (Object.keys(files).length === 0) return report;
  // The parser is slow to load.
  const advice = (await import("./advise.ts")).adviseOn(course.traps, files);
  return advice.length > 0 ? { ...report, advice } : report;
}

import { type Course, findStage, type Stage } from "../../course/course.ts";
import { stagesReliedOn } from "../../grading/advice/earlier-stage.ts";
import { withBlocker } from "../../grading/advice/explain.ts";
import { inquireWith } from "../../grading/advice/inquiry.ts";
import type { Grader, Submission } from "../../grading/grade.ts";
import type { StageReport } from "../../harness/report.ts";

/**
 * Looks for an unfinished earlier stage behind a failure. Earlier stages are graded first and kept
 * in `known`, so that once they have passed, a failing save costs no further run.
 */
export async function lookBehind(
  { course, grader }: { course: Course; grader: Grader },
  submission: Submission,
  report: StageReport,
  options: { known: Map<string, StageReport>; signal: AbortSignal },
): Promise<StageReport> {
  if (report.status === "passed") return report;
  const stage = findStage(course, report.id);
  const inquiry = inquireWith(grader, submission, stage, options);
  const suspects: Stage[] = [];
  for (const earlier of stagesReliedOn(course, stage, submission.files)) {
    if (await inquiry.fails(earlier)) suspects.push(earlier);
  }
  return withBlocker(course, submission, report, inquiry, suspects);
}

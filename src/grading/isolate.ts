import { type Course, findStage, pickFiles, type Stage } from "../course/course.ts";
import type { StageReport } from "../harness/report.ts";
import type { Submission } from "./grade.ts";

/**
 * Charges a mistake once, by running a stage that did not pass on the reference's earlier files.
 * The better run counts, since the stage may need something that the learner added to their own.
 */
export async function isolateStage(
  course: Course,
  submission: Submission,
  own: StageReport,
  grade: (submission: Submission, stage: Stage) => Promise<StageReport>,
): Promise<StageReport & { isolated?: boolean }> {
  if (own.status === "passed" || own.interrupted || own.void) return own;
  const stage = findStage(course, own.id);
  const earlier = course.stages.slice(0, stage.number - 1).flatMap(({ files }) => files);
  if (earlier.every((path) => submission.files[path] === course.solutions[path])) return own;

  const files = { ...submission.files, ...pickFiles(course.solutions, earlier) };
  const problems = submission.problems.filter(({ path }) => !earlier.includes(path));
  const second = await grade({ ...submission, files, problems }, stage);
  if (second.interrupted) return second;
  return second.passed > own.passed ? { ...second, isolated: true } : own;
}

import type { Stage } from "../../course/course.ts";
import type { StageReport } from "../../harness/report.ts";
import type { Grader, GradeOptions, Submission } from "../grade.ts";
import type { Inquiry } from "./earlier-stage.ts";

/** An inquiry that makes further runs. `known` has the reports so far, and gets the new ones. */
export function inquireWith(
  grader: Grader,
  submission: Submission,
  stage: Stage,
  { known = new Map(), ...options }: GradeOptions & { known?: Map<string, StageReport> } = {},
): Required<Inquiry> {
  return {
    async fails(earlier) {
      const report =
        known.get(earlier.id) ?? (await grader.grade(submission, [earlier], options))[0];
      if (!report || report.interrupted || options.signal?.aborted) return false;
      known.set(earlier.id, report);
      return report.status !== "passed";
    },
    async rerun(replacements) {
      const files = { ...submission.files, ...replacements };
      const problems = submission.problems.filter(({ path }) => !(path in replacements));
      return (await grader.grade({ ...submission, files, problems }, [stage], options))[0];
    },
  };
}

// Tells whether a failure comes from an earlier stage that is unfinished.
import { type Course, type Files, pickFiles, type Stage } from "../../course/course.ts";
import type { StageReport } from "../../harness/report.ts";
import { filesInUse } from "./suspects.ts";

type Materials = Pick<Course, "stages" | "given" | "tests" | "starters" | "solutions">;

/** Ways to learn more. Without one, nothing is concluded that would need it. */
export interface Inquiry {
  /** Whether an earlier stage's own tests fail. */
  fails?(stage: Stage): Promise<boolean>;
  /** Runs the failed stage again, with these files in place of the learner's. */
  rerun?(replacements: Files): Promise<StageReport | undefined>;
}

/** The earlier stages whose files this one imports, apart from those that are the solution. */
export function stagesReliedOn(course: Materials, stage: Stage, learnerFiles: Files): Stage[] {
  const courseFiles = { ...course.given, ...course.tests };
  const used = filesInUse({ ...stage, ownedPaths: stage.files, courseFiles, learnerFiles });
  const isOwnWork = (path: string): boolean =>
    path in used && used[path] !== course.solutions[path];
  return course.stages.filter(
    ({ number, files }) => number < stage.number && files.some(isOwnWork),
  );
}

/**
 * The one of `suspects` that is unfinished and causes the report's first failure: the failure is
 * in its file, or goes away when the course's code stands in for the suspects.
 */
export async function findBlocker(
  course: Pick<Materials, "starters" | "solutions">,
  { report, files, suspects }: { report: StageReport; files: Files; suspects: Stage[] },
  { fails, rerun }: Inquiry = {},
): Promise<Stage | undefined> {
  if (report.status === "passed" || report.interrupted || report.void) return undefined;
  const index = report.tests.findIndex(({ status }) => status !== "passed");
  const failure = report.tests[index]?.status === "failed" ? report.tests[index] : report.error;
  const isUnfinished = async (stage: Stage): Promise<boolean> =>
    stage.files.every((path) => files[path] === course.starters[path]) || !!(await fails?.(stage));

  const owner = suspects.find((stage) => stage.files.includes(failure?.location?.file ?? ""));
  if (owner && (await isUnfinished(owner))) return owner;

  const unfinished: Stage[] = [];
  const curedBy = async (stages: Stage[]): Promise<boolean> => {
    const paths = stages.flatMap((stage) => stage.files);
    const second = await rerun?.(pickFiles(course.solutions, paths));
    return index < 0 ? second?.status === "passed" : second?.tests[index]?.status === "passed";
  };
  if (suspects.length === 0 || !(await curedBy(suspects))) return undefined;
  for (const stage of suspects) if (await isUnfinished(stage)) unfinished.push(stage);
  // Several may be unfinished, and not all of them to blame.
  for (const [at, stage] of unfinished.entries()) {
    if (suspects.length === 1 || (await curedBy(unfinished.slice(0, at + 1)))) return stage;
  }
  return undefined;
}

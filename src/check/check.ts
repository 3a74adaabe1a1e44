import pLimit from "p-limit";
import type { Course, Stage } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import type { StageReport } from "../harness/report.ts";
import { type Case, caseKinds, listCases } from "./cases.ts";
import { strayFiles } from "./layout.ts";
import { lessonProblems } from "./lesson.ts";
import { disagreements } from "./oracle.ts";
import type { Problem } from "./problem.ts";
import { inBatches, patientJob, runInOneSandbox } from "./run-cases.ts";
import { verdictProblems } from "./verdicts.ts";

export const checkNames = ["files", "lessons", "types", ...caseKinds, "vitest"] as const;
export type CheckName = (typeof checkNames)[number];

export interface CheckResult {
  title: string;
  problems: Problem[];
}

type Check = () => Problem[] | Promise<Problem[]>;

/** A file that cannot be read is one more problem, and the other checks go on. */
async function attempt(title: string, file: string, check: Check): Promise<CheckResult> {
  try {
    return { title, problems: await check() };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { title, problems: [{ file, message: error.message }] };
  }
}

async function* checkStage(
  root: string,
  course: Course,
  stage: Stage,
  wanted: readonly CheckName[],
): AsyncGenerator<CheckResult> {
  const folder = `stages/${stage.id}`;
  if (wanted.includes("lessons")) {
    yield await attempt(`${stage.id}: the lesson is whole`, folder, () =>
      lessonProblems(root, course, stage),
    );
  }

  const cases: Case[] = [];
  for (const kind of caseKinds.filter((name) => wanted.includes(name))) {
    const listed = await attempt(`${stage.id}: ${kind}`, folder, () => {
      cases.push(...listCases(root, course, stage, kind));
      return [];
    });
    if (listed.problems.length > 0) yield listed;
  }
  if (cases.length === 0) return;

  const jobs = cases.map(({ files }) => patientJob(course, stage, files));
  const reports = (await Promise.all(inBatches(jobs).map(runInOneSandbox))).flat();
  const runs = cases.map((subject, index) => ({
    subject,
    report: reports[index] as StageReport,
  }));
  const size = `${reports[0]?.total} tests on ${cases.length} versions`;
  yield await attempt(`${stage.id}: every verdict is right (${size})`, folder, () =>
    runs.flatMap(({ subject, report }) => verdictProblems(root, subject, report)),
  );
  if (wanted.includes("vitest")) {
    yield { title: `${stage.id}: Vitest agrees`, problems: await disagreements(course, runs) };
  }
}

/** Vitest leaves a core idle, which the next stage can use. */
const stagesAtOnce = 2;

export async function* checkCourse(
  root: string,
  course: Course,
  stages: Stage[],
  wanted: readonly CheckName[],
): AsyncGenerator<CheckResult> {
  if (wanted.includes("files") && stages.length === course.stages.length) {
    yield { title: "No file is stray", problems: strayFiles(root, course) };
  }
  if (wanted.includes("lessons") && course.traps) {
    const { trapProblems } = await import("./traps.ts");
    yield await attempt("Each trap is found, and none in right code", "course.json", () =>
      trapProblems(root, course, stages),
    );
  }
  if (wanted.includes("types")) {
    const { typeProblems } = await import("./types.ts");
    const title = "Solutions, starters, alternatives and examples compile";
    yield { title, problems: typeProblems(root, course, stages) };
  }

  const inTurn = pLimit(stagesAtOnce);
  const checking = stages.map((stage) =>
    inTurn(() => Array.fromAsync(checkStage(root, course, stage, wanted))),
  );
  // A stage's failure is thrown when its turn to be reported comes.
  void Promise.allSettled(checking);
  try {
    for (const results of checking) yield* await results;
  } finally {
    inTurn.clearQueue();
  }
}

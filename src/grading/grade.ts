import pLimit from "p-limit";
import { type Course, type Files, type Stage } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import { createJob, type StageJob } from "../harness/job.ts";
import type { Reference } from "../harness/reference.ts";
import type { StageReport } from "../harness/report.ts";
import type { Host, RunOptions } from "../hosts/host.ts";
import { explainRun } from "./advice/explain.ts";
import type { FileProblem, HandIn } from "./hand-in/hand-in.ts";
import type { PreparedCourse } from "./prepare.ts";

/** A hand-in as read from disk, or the reason why it could not be. */
export interface Submission extends HandIn {
  refusal?: string;
}

export function refused(refusal: string): Submission {
  return { files: {}, problems: [], refusal };
}

export async function readSubmission<Source>(
  source: Source,
  course: Course,
  read: (source: Source, course: Course) => Promise<HandIn>,
): Promise<Submission> {
  try {
    return await read(source, course);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return refused(error.message);
  }
}

export function errorReport(stage: Stage, message: string): StageReport {
  const nothingRan = { reference: false, passed: 0, total: 0, tests: [], durationMs: 0 };
  return { id: stage.id, status: "error", ...nothingRan, error: { message } };
}

/** Stands in for each unusable module, so that whatever imports it fails with the real cause. */
function standIns(problems: FileProblem[]): Files {
  return Object.fromEntries(
    problems
      .filter(({ path }) => !path.endsWith(".json"))
      .map(({ path, message }) => [path, `throw new Error(${JSON.stringify(message)});`]),
  );
}

function whyNotGradable(stage: Stage, { refusal, problems }: Submission): string {
  const own = problems.filter(({ path }) => stage.files.includes(path));
  return refusal ?? own.map(({ message }) => message).join("\n");
}

export interface GradeOptions extends RunOptions {
  /** How many stages run at once, each in a sandbox of its own. One, unless given. */
  sandboxes?: number;
}

export interface Grader {
  /** One report for each of the stages, in their order. */
  grade(submission: Submission, stages: Stage[], options?: GradeOptions): Promise<StageReport[]>;
  /** Loads a spare sandbox for a learner's own next run. If it cannot start, that run says why. */
  prepare(submission: Submission, stage: Stage): Promise<void>;
}

/** What recognises each stage's solution. The parser is slow to load, so it loads only if need be. */
export function stageReferences(course: PreparedCourse): (stage: Stage) => Promise<Reference> {
  const known = new Map<string, Reference>();
  return async (stage) => {
    const reference =
      known.get(stage.id) ??
      course.prepared?.stages[stage.id]?.reference ??
      (await import("../harness/reference.ts")).referenceOf(course, stage);
    known.set(stage.id, reference);
    return reference;
  };
}

export function createGrader(host: Host, course: PreparedCourse, seed: number): Grader {
  const referenceOf = stageReferences(course);

  async function jobFor(stage: Stage, { files, problems }: Submission): Promise<StageJob> {
    const learnerFiles = { ...files, ...standIns(problems) };
    const reference = await referenceOf(stage);
    return createJob(course, stage, learnerFiles, { seed, reference });
  }

  return {
    prepare: async (submission, stage) =>
      host.prepare(await jobFor(stage, submission), course.solutions),
    async grade(submission, stages, options = {}) {
      const inTurn = pLimit(options.sandboxes ?? 1);
      async function gradeStage(stage: Stage): Promise<StageReport> {
        const lack = submission.problems.find(({ path }) => stage.files.includes(path));
        if (lack?.kind === "not-started")
          return { ...errorReport(stage, lack.message), notStarted: true };
        const problem = whyNotGradable(stage, submission);
        if (problem) return errorReport(stage, problem);
        const job = await jobFor(stage, submission);
        return explainRun(course, job, await host.run(job, options));
      }
      // The longest go first, so that no sandbox is left to finish one alone.
      const order = stages.toSorted((a, b) => b.timeLimitSeconds - a.timeLimitSeconds);
      const reports = await inTurn.map(order, gradeStage);
      return stages.map((stage) => reports[order.indexOf(stage)] as StageReport);
    },
  };
}

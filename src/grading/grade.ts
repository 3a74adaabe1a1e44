import { type Course, type Files, pickFiles, type Stage } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import { fingerprint } from "../harness/fingerprint.ts";
import { createJob, type StageJob } from "../harness/job.ts";
import type { StageReport } from "../harness/report.ts";
import type { Host, RunOptions } from "../hosts/host.ts";
import type { FileProblem, HandIn } from "./hand-in/hand-in.ts";
import { readHandIn } from "./hand-in/read.ts";

/** A hand-in as read from disk, or the reason why it could not be. */
export interface Submission extends HandIn {
  refusal?: string;
}

export async function readSubmission(path: string, course: Course): Promise<Submission> {
  try {
    return await readHandIn(path, course);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { files: {}, problems: [], refusal: error.message };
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

export interface Grader {
  /** One report for each of the stages, in their order, from one sandbox. */
  grade(submission: Submission, stages: Stage[], options?: RunOptions): Promise<StageReport[]>;
}

export function createGrader(host: Host, course: Course, seed: number): Grader {
  const references = new Map<string, string>();

  function jobFor(stage: Stage, files: Files): StageJob {
    const referenceFingerprint =
      references.get(stage.id) ?? fingerprint(pickFiles(course.solutions, stage.files));
    references.set(stage.id, referenceFingerprint);
    return createJob(course, stage, files, { seed, referenceFingerprint });
  }

  return {
    async grade(submission, stages, options) {
      const files = { ...submission.files, ...standIns(submission.problems) };
      const jobs = stages
        .filter((stage) => !whyNotGradable(stage, submission))
        .map((stage) => jobFor(stage, files));
      const reports = jobs.length > 0 ? await host.runAll(jobs, options) : [];
      return stages.map(
        (stage) =>
          reports.find(({ id }) => id === stage.id) ??
          errorReport(stage, whyNotGradable(stage, submission)),
      );
    },
  };
}

/** Starts a sandbox in the background. If it cannot start, the run that needs it says why. */
export function prepareSandbox(host: Host, course: Course, stage: Stage): void {
  host.prepare(createJob(course, stage, course.starters)).catch(() => {});
}

import type { Course, Files, Stage } from "../../course/course.ts";
import { type Grader, readSubmission, type Submission } from "../../grading/grade.ts";
import { readWorkspace } from "../../grading/hand-in/read.ts";
import type { StageReport, TestResult } from "../../harness/report.ts";
import { stagesFrom, startingStage } from "../workspace.ts";
import { lookBehind } from "./blocker.ts";

export interface WatchVerdict {
  stage: Stage;
  report: StageReport;
  files: Files;
  /** The stage that is graded next, when this one has passed. */
  next?: Stage;
}

export interface SlowRun {
  stage: Stage;
  seconds: number;
  /** The tests so far. Absent while the code is loading. */
  report?: StageReport;
}

export interface WatchListener {
  onRunning(stage: Stage): void;
  /** Called once a second for as long as a run lasts. */
  onSlow?(run: SlowRun): void;
  /** A provisional result of the test that failed first last time, ahead of the verdict. */
  onEarlyResult?(test: TestResult): void;
  onVerdict(verdict: WatchVerdict): void;
  /** The last verdict again, once further runs have shown that an earlier stage is its cause. */
  onBlocked(verdict: WatchVerdict): void;
  /** The spare sandbox is loaded, so the next save is graded at once. */
  onReady(): void;
}

export interface WatchLoop {
  /** Grades the workspace if it has changed since the last look, or if `force` is set. */
  look(force?: boolean): Promise<void>;
  /** The latest report of each stage, for as long as no edit can have changed it. */
  reports: ReadonlyMap<string, StageReport>;
  stop(): void;
}

export interface WatchLoopOptions {
  course: Course;
  root: string;
  grader: Grader;
  /** Stays on this stage, whatever is edited and whatever passes. */
  only?: Stage;
}

function changedPaths(before: Submission, after: Submission): string[] {
  const problems = [...before.problems, ...after.problems].map(({ path }) => path);
  const stateOf = ({ files, problems }: Submission, path: string): string | undefined =>
    files[path] ?? problems.find((problem) => problem.path === path)?.message;
  const paths = new Set([...Object.keys({ ...before.files, ...after.files }), ...problems]);
  return [...paths].filter((path) => stateOf(before, path) !== stateOf(after, path));
}

export function createWatchLoop(
  { course, root, grader, only }: WatchLoopOptions,
  listener: WatchListener,
): WatchLoop {
  const reports = new Map<string, StageReport>();
  let seen: Submission | undefined;
  let current: Stage | undefined;
  let run = new AbortController();
  let stopped = false;

  /** Forgets the reports that an edit may have changed, and says which stage to grade. */
  function follow(changed: string[], { files }: Submission): Stage {
    const owners = course.stages.filter((stage) => stage.files.some((p) => changed.includes(p)));
    const [owner] = owners;
    if (owner && changed.length === 1) {
      const later = course.stages.slice(owner.number - 1);
      for (const { id, partId } of later) if (partId === owner.partId) reports.delete(id);
    } else if (changed.length > 0) {
      reports.clear();
    }
    const followed = owners.length > 1 ? undefined : (owner ?? current);
    return only ?? followed ?? startingStage(course, root, files);
  }

  function nextAfter(stage: Stage): Stage | undefined {
    return stagesFrom(course, stage).find(({ id }) => reports.get(id)?.status !== "passed");
  }

  async function grade(
    stage: Stage,
    submission: Submission,
    signal: AbortSignal,
  ): Promise<StageReport | undefined> {
    let seconds = 0;
    let report: StageReport | undefined;
    const ticker = setInterval(() => {
      if (!signal.aborted) listener.onSlow?.({ stage, seconds: ++seconds, report });
    }, 1000);
    try {
      const onProgress = (soFar: StageReport): void => void (report = soFar);
      const onEarlyResult = (test: TestResult): void => {
        if (!signal.aborted) listener.onEarlyResult?.(test);
      };
      return (await grader.grade(submission, [stage], { signal, onProgress, onEarlyResult }))[0];
    } finally {
      clearInterval(ticker);
    }
  }

  async function gradeFrom(stage: Stage, submission: Submission): Promise<void> {
    const { signal } = run;
    current = stage;
    listener.onRunning(stage);
    const report = await grade(stage, submission, signal);
    if (signal.aborted || !report) return;
    reports.set(stage.id, report);
    const next = report.status === "passed" && !only ? nextAfter(stage) : undefined;
    listener.onVerdict({ stage, report, files: submission.files, next });
    if (next) return gradeFrom(next, submission);
    const options = { known: reports, signal };
    const explained = await lookBehind({ course, grader }, submission, report, options);
    if (signal.aborted) return;
    if (explained !== report) {
      listener.onBlocked({ stage, report: explained, files: submission.files });
    }
    await grader.prepare(submission, stage);
    if (!signal.aborted) listener.onReady();
  }

  return {
    reports,
    async look(force = false) {
      const submission = await readSubmission(root, course, readWorkspace);
      const changed = seen ? changedPaths(seen, submission) : [];
      const same = seen && changed.length === 0 && seen.refusal === submission.refusal;
      if (stopped || (same && !force)) return;
      seen = submission;
      run.abort();
      run = new AbortController();
      await gradeFrom(follow(changed, submission), submission);
    },
    stop() {
      stopped = true;
      run.abort();
    },
  };
}

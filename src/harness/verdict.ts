import { isOutsideCause } from "./cause.ts";
import { type RunEvent, testName } from "./events.ts";
import type { StageJob } from "./job.ts";
import type { Failure, StageReport, TestResult } from "./report.ts";

export interface Verdict {
  /** Messages that are no events of the run are ignored. */
  record(
    event: RunEvent | { type: "alive" | "broken" | "compiled" | "computed" | "preloaded" },
  ): void;
  /** The test that has started and not ended. */
  runningTest(): TestResult | undefined;
  /** The report so far. It cannot read "passed" until the run has ended. */
  report(): StageReport;
}

function pendingTest(groups: string[], title: string): TestResult {
  const group = groups[0] ?? "";
  const task = /^Task (\d+)/.exec(group)?.[1];
  return {
    name: testName(groups, title),
    title,
    group,
    ...(task && { task: Number(task) }),
    status: "not-run",
  };
}

/** The one place where the events of a run become a verdict. */
export function createVerdict(job: StageJob): Verdict {
  const startedAt = performance.now();
  let tests: TestResult[] = [];
  let running: number | undefined;
  let ended = false;
  let error: Failure | undefined;
  let details: Pick<StageReport, "fingerprint" | "output" | "cause" | "interrupted" | "void"> = {};

  function update(index: number, change: Partial<TestResult>): void {
    tests = tests.map((test, at) => (at === index ? { ...test, ...change } : test));
  }

  const record: Verdict["record"] = (event) => {
    switch (event.type) {
      case "fingerprinted":
        details = { ...details, fingerprint: event.fingerprint };
        break;
      case "listed":
        tests = event.tests.map(({ groups, title }) => pendingTest(groups, title));
        details = { ...details, output: event.output };
        break;
      case "test-started":
        running = event.index;
        break;
      case "test-ended":
        running = undefined;
        update(event.index, event.outcome);
        break;
      case "ended":
        ended = true;
        error = event.error ?? (tests.length > 0 ? undefined : { message: "No tests were found." });
        if (event.cause) details = { ...details, cause: event.cause };
        if (isOutsideCause(event.cause)) details = { ...details, interrupted: true };
        else if (running !== undefined) update(running, { status: "failed", ...error });
        if (event.void) {
          details = { ...details, void: true };
          tests = tests.map((test) => ({ ...test, status: "not-run" }));
        }
        tests = tests.map((test) =>
          test.status === "not-run" && error ? { ...test, message: error.message } : test,
        );
    }
  };

  function report(): StageReport {
    const passed = tests.filter(({ status }) => status === "passed").length;
    return {
      id: job.stageId,
      status: error ? "error" : ended && passed === tests.length ? "passed" : "failed",
      reference:
        details.fingerprint !== undefined && details.fingerprint === job.reference?.fingerprint,
      passed,
      total: tests.length,
      tests,
      ...(error && { error }),
      ...details,
      durationMs: Math.round(performance.now() - startedAt),
    };
  }

  return {
    record,
    report,
    runningTest: () => (running === undefined ? undefined : tests[running]),
  };
}

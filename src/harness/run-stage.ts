import { createErrorTrail } from "./error-trail.ts";
import type { RunEnd, RunEvent } from "./events.ts";
import { expect } from "./expect.ts";
import { describeFailure, locateExports, withMissingExport } from "./failure.ts";
import { type Fault, onFault } from "./faults.ts";
import { fingerprint } from "./fingerprint.ts";
import type { StageJob } from "./job.ts";
import { type Libraries, linkTests } from "./link-tests.ts";
import type { ExportRead } from "./linker.ts";
import { takeOutput } from "./output.ts";
import { createPatience, type Patience, WaitError } from "./patience.ts";
import type { Failure, SourceLocation } from "./report.ts";
import { runSuite } from "./run-suite.ts";
import { rejectsFalsehoods } from "./soundness.ts";
import { keepOnly, listTests, type Test } from "./suite.ts";

const faultHeadings: Record<Fault["kind"], string> = {
  exit: "",
  "unhandled-rejection": "Unhandled rejection: a promise failed and nothing awaited it. ",
  "uncaught-exception": "Uncaught exception: a timer or callback threw. ",
};

/** A longer list of what a test uses would point nowhere. */
const maxUses = 3;

const voided: RunEnd = {
  type: "ended",
  void: true,
  error: { message: "The code changed how the tests check results, so this run does not count." },
};

/** When the learner's files do not load, the tests can usually still be counted without them. */
async function listWithoutLearner(job: StageJob, libraries: Libraries): Promise<Test[]> {
  const learnerFiles = Object.fromEntries(
    [...job.ownedPaths, ...Object.keys(job.learnerFiles)].map((path) => [path, ""]),
  );
  const inertFiles = Object.keys(learnerFiles);
  const { linker, collector } = linkTests({ ...job, learnerFiles }, libraries, { inertFiles });
  return linker.import(job.testFile).then(
    () => listTests(collector.root),
    () => [],
  );
}

async function runTests(
  job: StageJob,
  libraries: Libraries,
  patience: Patience,
  emit: (event: RunEvent) => void,
): Promise<RunEnd> {
  const trail = createErrorTrail(job.learnerFiles);
  const used = new Map<string, ExportRead>();
  let waitingLoop: SourceLocation | undefined;
  let missing: ExportRead | undefined;
  let stray: Failure | undefined;
  let timedOut: Failure | undefined;
  function explain(error: unknown): Failure {
    const failure = describeFailure(error, job.learnerFiles);
    if (waitingLoop && error instanceof WaitError && error.timedOut) {
      const loop = `The loop at line ${waitingLoop.line} of ${waitingLoop.file} kept going.`;
      return { message: `${failure.message} ${loop}`, location: waitingLoop };
    }
    return withMissingExport(trail.explain(failure), missing, job.learnerFiles);
  }
  const list = (tests: Test[]): void =>
    emit({
      type: "listed",
      tests: tests.map(({ parent, title }) => ({ groups: parent.names, title })),
      output: takeOutput(),
    });

  onFault(({ kind, error }) => {
    const failure = explain(error);
    failure.message = faultHeadings[kind] + failure.message;
    if (kind === "exit") emit({ type: "ended", error: failure });
    stray ??= failure;
  });

  const { linker, collector } = linkTests(job, libraries, {
    onExportRead(read) {
      if (read.missing) missing = read;
      const fromCourse = Object.hasOwn(job.courseFiles, read.location.file);
      if (fromCourse && job.ownedPaths.includes(read.exporter)) used.set(read.name, read);
    },
    onThrown: trail.note,
    onWaitingLoop(location, ms) {
      const tookMostOfTheWait = ms > (job.waitLimitSeconds * 1000) / 2;
      if (tookMostOfTheWait && Object.hasOwn(job.learnerFiles, location.file)) {
        waitingLoop = location;
      }
    },
    onLongLoop(location) {
      if (Object.hasOwn(job.learnerFiles, location.file)) emit({ type: "looping", location });
    },
  });

  takeOutput();
  try {
    await patience.waitFor(() => linker.import(job.testFile));
  } catch (error) {
    const failure = explain(error);
    list(await listWithoutLearner(job, libraries));
    return { type: "ended", error: failure };
  }

  if (job.only !== undefined) keepOnly(collector.root, job.only);
  const tests = listTests(collector.root);
  // What was read as the files loaded may be used in any test.
  const missingAtLoad = missing;
  function forgetTest(): void {
    missing = missingAtLoad;
    waitingLoop = undefined;
    used.clear();
    trail.clear();
  }
  forgetTest();
  list(tests);
  try {
    await runSuite(collector, {
      perform: patience.waitFor,
      onStart: (test) => emit({ type: "test-started", index: tests.indexOf(test) }),
      onEnd(test, errors) {
        const failure = errors.length > 0 ? explain(errors[0]) : undefined;
        if (failure && !failure.location && used.size > 0) {
          failure.uses = locateExports(job.learnerFiles, [...used.values()]).slice(-maxUses);
        }
        const outcome = { status: failure ? "failed" : "passed", ...failure } as const;
        const index = tests.indexOf(test);
        emit({ type: "test-ended", index, outcome: { ...outcome, output: takeOutput() } });
        forgetTest();
        // Code that is still at work would change the later tests' results.
        if (errors.some((error) => error instanceof WaitError && error.timedOut)) {
          timedOut = { ...failure, message: `"${test.title}": ${failure?.message}` };
        }
        return !timedOut && !(failure && job.bail);
      },
    });
  } catch (error) {
    return { type: "ended", error: explain(error) };
  }

  // Hosts announce an unhandled rejection in a task of its own, which can come after one timer.
  for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
  return { type: "ended", error: timedOut ?? stray, stray: stray !== undefined };
}

/** Runs one stage's tests and says what happens. Stopping a loop is the host's job. */
export async function runStage(
  job: StageJob,
  libraries: Libraries,
  emit: (event: RunEvent) => void,
): Promise<void> {
  const { learnerFiles, reference } = job;
  emit({ type: "fingerprinted", fingerprint: reference && fingerprint(learnerFiles, reference) });
  const patience = createPatience(job.waitLimitSeconds);
  const end = await runTests(job, libraries, patience, emit);
  patience.end();
  if (patience.hasGivenUp()) end.cause = "waiting";
  emit(rejectsFalsehoods(expect) ? end : voided);
}

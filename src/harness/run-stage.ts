import type { RunEvent } from "./events.ts";
import { describeFailure, locateExport } from "./failure.ts";
import { type Fault, onFault } from "./faults.ts";
import { fingerprint } from "./fingerprint.ts";
import type { StageJob } from "./job.ts";
import { createLinker, type Linker, type LinkerOptions } from "./linker.ts";
import { takeOutput } from "./output.ts";
import type { Failure } from "./report.ts";
import type { ImportScope } from "./resolve.ts";
import { runSuite } from "./run-suite.ts";
import { type Collector, createCollector, listTests, type Test } from "./suite.ts";

export type Libraries = Omit<ImportScope, "files">;

const faultHeadings: Record<Fault["kind"], string> = {
  exit: "",
  "unhandled-rejection": "Unhandled rejection: a promise failed and nothing awaited it. ",
  "uncaught-exception": "Uncaught exception: a timer or callback threw. ",
};

function linkTests(
  job: StageJob,
  libraries: Libraries,
  options: Partial<LinkerOptions> = {},
): { linker: Linker; collector: Collector } {
  const collector = createCollector();
  const linker = createLinker({
    ...options,
    files: { ...job.learnerFiles, ...job.courseFiles },
    compiled: job.compiled,
    packages: libraries.packages,
    testPackages: { ...libraries.testPackages, vitest: async () => collector.api },
  });
  return { linker, collector };
}

const fingerprintOf = ({ learnerFiles, reference }: StageJob): string | undefined =>
  reference && fingerprint(learnerFiles, reference);

/** Does all that can be done for a job without running any workspace code. */
export async function preloadStage(job: StageJob, libraries: Libraries): Promise<void> {
  await linkTests(job, libraries).linker.preload(job.testFile);
}

/**
 * Runs the tests for as long as `isIdle`, and keeps nothing. The engine has then compiled the
 * parts of the harness and the packages that the next run needs.
 */
export async function rehearseStage(
  job: StageJob,
  libraries: Libraries,
  isIdle: () => boolean,
): Promise<void> {
  const { linker, collector } = linkTests(job, libraries);
  await linker.preload(job.testFile);
  fingerprintOf(job);
  // A request can arrive only between tasks.
  const nextTask = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));
  collector.root.hooks.afterEach.push(nextTask);
  try {
    await linker.import(job.testFile);
    await nextTask();
    if (isIdle()) await runSuite(collector, { onStart: () => undefined, onEnd: isIdle });
  } catch {
    // Whatever is wrong with the tests, the run itself reports it.
  }
}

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

/** Runs one stage's tests and says what happens. Time limits are the host's job. */
export async function runStage(
  job: StageJob,
  libraries: Libraries,
  emit: (event: RunEvent) => void,
): Promise<void> {
  let lastUsed: [file: string, name: string] | undefined;
  let stray: Failure | undefined;
  const explain = (error: unknown): Failure => describeFailure(error, job.learnerFiles);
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
    onExportRead(importer, file, name) {
      const fromCourse = Object.hasOwn(job.courseFiles, importer);
      if (fromCourse && job.ownedPaths.includes(file)) lastUsed = [file, name];
    },
  });

  emit({ type: "fingerprinted", fingerprint: fingerprintOf(job) });
  takeOutput();
  try {
    await linker.import(job.testFile);
  } catch (error) {
    list(await listWithoutLearner(job, libraries));
    return emit({ type: "ended", error: explain(error) });
  }

  const tests = listTests(collector.root);
  list(tests);
  try {
    await runSuite(collector, {
      onStart: (test) => emit({ type: "test-started", index: tests.indexOf(test) }),
      onEnd(test, errors) {
        const failure = errors.length > 0 ? explain(errors[0]) : undefined;
        if (failure && lastUsed) failure.location ??= locateExport(job.learnerFiles, ...lastUsed);
        const outcome = { status: failure ? "failed" : "passed", ...failure } as const;
        const index = tests.indexOf(test);
        emit({ type: "test-ended", index, outcome: { ...outcome, output: takeOutput() } });
        return !(failure && job.bail);
      },
    });
  } catch (error) {
    return emit({ type: "ended", error: explain(error) });
  }

  // Hosts announce an unhandled rejection in a task of its own, which can come after one timer.
  for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
  emit({ type: "ended", error: stray, stray: stray !== undefined });
}

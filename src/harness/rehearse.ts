import { fingerprint } from "./fingerprint.ts";
import type { StageJob } from "./job.ts";
import { type Libraries, linkTests } from "./link-tests.ts";
import type { LinkerOptions } from "./linker.ts";
import { runSuite } from "./run-suite.ts";

/**
 * Runs the tests for as long as `isIdle`, and keeps nothing. The engine has then compiled the
 * parts of the harness and the packages that the next run needs.
 */
export async function rehearseStage(
  job: StageJob,
  libraries: Libraries,
  isIdle: () => boolean,
  onCompiled: LinkerOptions["onCompiled"],
): Promise<void> {
  const { linker, collector } = linkTests(job, libraries, { onCompiled });
  await linker.preload(job.testFile);
  if (job.reference) fingerprint(job.learnerFiles, job.reference);
  // A request can arrive only between tasks.
  const nextTask = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));
  collector.root.hooks.afterEach.push(nextTask);
  try {
    await linker.import(job.testFile);
    await nextTask();
    if (!isIdle()) return;
    await runSuite(collector, {
      perform: (action) => action(),
      onStart: () => undefined,
      onEnd: isIdle,
    });
  } catch {
    // Whatever is wrong with the tests, the run itself reports it.
  }
}

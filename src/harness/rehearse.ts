import { type Files, pickFiles } from "../course/course.ts";
import { fingerprint } from "./fingerprint.ts";
import type { StageJob } from "./job.ts";
import { type Libraries, linkTests } from "./link-tests.ts";
import type { LinkerOptions } from "./linker.ts";
import { runSuite } from "./run-suite.ts";

/** A long suite has been optimised after two rounds. A short one needs more, and can afford them. */
const rounds = { min: 2, max: 10, untilMs: 700 };

export interface Rehearsal {
  job: StageJob;
  solutions: Files;
  libraries: Libraries;
  isIdle(): boolean;
  /** Called before each round. */
  reset(): void;
  /** Hears of the course's own files only. */
  onCompiled: NonNullable<LinkerOptions["onCompiled"]>;
}

async function rehearseOnce(
  job: StageJob,
  { libraries, isIdle, onCompiled }: Rehearsal,
): Promise<void> {
  const { linker, collector } = linkTests(job, libraries, {
    onCompiled: (file, ...rest) => file in job.courseFiles && onCompiled(file, ...rest),
  });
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

/**
 * Runs the tests on the solutions for as long as `isIdle`, and keeps nothing. The engine has then
 * compiled the parts of the harness and the packages that the next run needs.
 */
export async function rehearse(rehearsal: Rehearsal): Promise<void> {
  const { job, solutions, isIdle, reset } = rehearsal;
  const compiled = pickFiles(job.compiled ?? {}, Object.keys(job.courseFiles));
  const [edited = ""] = job.ownedPaths;
  const startedAt = performance.now();
  for (let round = 0; round < rounds.max && isIdle(); round++) {
    if (round >= rounds.min && performance.now() - startedAt > rounds.untilMs) return;
    reset();
    // An edit gives the compiler its practice too.
    const learnerFiles = { ...solutions, [edited]: solutions[edited] + "\n".repeat(round) };
    await rehearseOnce({ ...job, learnerFiles, compiled, seed: job.seed + 1 }, rehearsal);
  }
}

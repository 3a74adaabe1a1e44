// Runs the learner's own tests. As in Vitest, each file has a sandbox to itself.
import { computed, signal } from "@preact/signals";
import type { Files } from "#engine/course";
import { createJob, type Host, type StageJob, type StageReport } from "#engine/judging";
import type { Trial } from "../judging/trial.ts";
import { stampCode } from "../saves/code-stamp.ts";
import { editedFiles } from "../saves/files.ts";
import type { Bench } from "../workbench/bench.ts";
import { currentHost } from "../workbench/host.ts";
import { createRunner, type Runner } from "../workbench/runner.ts";
import { isCode, isTestFile } from "./paths.ts";

const testFilesIn = (files: Files): string[] => Object.keys(files).filter(isTestFile).sort();

const noTests = { message: "There are no tests. Add a file such as tests/mine.test.ts." };

async function trialFor({ data, learnerFiles }: Bench): Promise<Trial> {
  const code = Object.entries(learnerFiles.peek()).filter(([path]) => isCode(path));
  const files = Object.fromEntries(code);
  // The tests are the learner's too, so that a failure links to its line in them.
  const job = { ...createJob(data, data.stage, {}), learnerFiles: files, ownedPaths: [] };
  return { job, code: stampCode(Object.keys(files), editedFiles()) };
}

/** One report of several files' reports, with each file's tests as a group. */
function combine(id: string, reports: Map<string, StageReport>): StageReport {
  const all = [...reports.values()];
  const tests = [...reports].flatMap(([group, report]) =>
    report.tests.map(({ task, ...test }) => ({ ...test, group, name: `${group} > ${test.name}` })),
  );
  const passed = tests.filter(({ status }) => status === "passed").length;
  const [file, broken] = [...reports].find(([, { error }]) => error) ?? [];
  const error = broken?.error && { ...broken.error, message: `${file}: ${broken.error.message}` };
  return {
    id,
    tests,
    passed,
    total: tests.length,
    reference: false,
    status: error || !all[0] ? "error" : passed === tests.length ? "passed" : "failed",
    error: all[0] ? error : noTests,
    interrupted: all.some(({ interrupted }) => interrupted),
    output: all.map(({ output }) => output ?? "").join(""),
    durationMs: all.reduce((sum, { durationMs }) => sum + durationMs, 0),
  };
}

export function createProjectRunner(bench: Bench): Runner {
  const lastTested = signal<string[]>();
  const jobsOf = (job: StageJob): StageJob[] =>
    testFilesIn(job.learnerFiles).map((testFile) => ({ ...job, testFile }));

  const host: Pick<Host, "prepare" | "run"> = {
    async prepare(job) {
      // Until tests are asked for, the chat has the connection and the processor to itself.
      const [first] = jobsOf(job);
      if (first && lastTested.peek()) await currentHost().prepare(first);
    },
    async run(job, { signal, onProgress } = {}) {
      lastTested.value = testFilesIn(job.learnerFiles);
      const reports = new Map<string, StageReport>();
      for (const one of jobsOf(job)) {
        const note = (report: StageReport): void =>
          onProgress?.(combine(job.stageId, reports.set(one.testFile, report)));
        const report = await currentHost().run(one, { signal, onProgress: note });
        reports.set(one.testFile, report);
        if (report.interrupted) break;
      }
      return combine(job.stageId, reports);
    },
  };

  const runner = createRunner(bench, { trialFor, currentHost: () => host });
  const hasOtherTests = (tested?: string[]): boolean =>
    tested !== undefined && tested.join() !== testFilesIn(bench.learnerFiles.value).join();
  return {
    ...runner,
    outdated: computed(() => runner.outdated.value || hasOtherTests(lastTested.value)),
  };
}

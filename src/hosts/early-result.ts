// The test that a learner is working on, tried ahead of the verdict. It runs in the sandbox of
// their previous run, which is warm but no longer clean, so its result never enters a report.
import type { StageJob } from "../harness/job.ts";
import type { StageReport, TestResult } from "../harness/report.ts";
import type { Session } from "./session.ts";

/** By then the run itself has usually reached the test, and a loop should not take two cores. */
const maxMs = 2000;

export interface EarlyResults {
  /** Takes over the sandbox of a finished run, and keeps it if some test is left to mend. */
  adopt(session: Session, report: StageReport): void;
  /** Tries that test on the job's code. Resolves once the sandbox is gone. */
  tryOn(job: StageJob, signal: AbortSignal, onResult: (test: TestResult) => void): Promise<void>;
  dispose(): void;
}

export function createEarlyResults(): EarlyResults {
  let focus: { stageId: string; name: string } | undefined;
  let kept: Session | undefined;

  return {
    adopt(session, { id, tests, error }) {
      kept?.close();
      const name = tests.find(({ status }) => status === "failed")?.name;
      // Code that does not load leaves the learner with the same test to mend.
      if (name) focus = { stageId: id, name };
      else if (!error || focus?.stageId !== id) focus = undefined;
      kept = focus && session;
      if (!kept) session.close();
    },
    async tryOn(job, signal, onResult) {
      const session = kept;
      kept = undefined;
      if (session?.isOpen() && focus?.stageId === job.stageId) {
        const single = { ...job, only: focus.name, reference: undefined };
        const limit = setTimeout(session.close, maxMs);
        await session.run(single, {
          signal,
          onProgress({ tests: [test] }) {
            if (!test || test.status === "not-run") return;
            onResult(test);
            session.close();
          },
        });
        clearTimeout(limit);
      }
      session?.close();
    },
    dispose: () => kept?.close(),
  };
}

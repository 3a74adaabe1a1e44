import type { StageJob } from "../harness/job.ts";
import type { StageReport } from "../harness/report.ts";
import type { Host, RunOptions } from "./host.ts";
import type { StartSandbox } from "./sandbox.ts";
import { openSession, type Session } from "./session.ts";

/**
 * A host that gives every run a new sandbox, and throws it away afterwards. If it has several ways
 * to start one, `choose` picks the quickest for the jobs.
 */
export function createSandboxHost(
  usual: StartSandbox,
  choose: (jobs: StageJob[]) => StartSandbox = () => usual,
): Host {
  const busy = new Set<Session>();
  let spare: { session: Session; start: StartSandbox } | undefined;

  function spareFor(jobs: StageJob[]): Session {
    const start = choose(jobs);
    if (spare?.start !== start || !spare.session.isOpen()) {
      spare?.session.close();
      spare = { session: openSession(start), start };
    }
    return spare.session;
  }

  function take(jobs: StageJob[]): Session {
    const session = spareFor(jobs);
    spare = undefined;
    busy.add(session);
    return session;
  }

  function discard(session: Session): void {
    session.close();
    busy.delete(session);
  }

  async function runAll(jobs: StageJob[], options: RunOptions = {}): Promise<StageReport[]> {
    const reports: StageReport[] = [];
    let used: Session | undefined;
    try {
      for (const job of jobs) {
        let result = used?.isOpen() ? await used.run(job, options) : undefined;
        // What an earlier stage left behind must not count against this one.
        if (!result || result.stray) {
          if (used) discard(used);
          used = take(jobs.slice(reports.length));
          result = await used.run(job, options);
        }
        if (used && result.report.status === "error") discard(used);
        reports.push(result.report);
      }
    } finally {
      if (used) discard(used);
    }
    return reports;
  }

  return {
    prepare: (job, solutions) => spareFor([job]).preload(job, solutions),
    run: async (job, options) => (await runAll([job], options))[0] as StageReport,
    runAll,
    dispose() {
      for (const session of busy) discard(session);
      spare?.session.close();
    },
  };
}

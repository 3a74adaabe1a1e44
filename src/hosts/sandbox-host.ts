import type { StageJob } from "../harness/job.ts";
import type { StageReport } from "../harness/report.ts";
import type { Host, RunOptions } from "./host.ts";
import type { StartSandbox } from "./sandbox.ts";
import { openSession, type Session } from "./session.ts";

/** A host that gives every run a new sandbox, and throws it away afterwards. */
export function createSandboxHost(start: StartSandbox): Host {
  const busy = new Set<Session>();
  let spare: Session | undefined;

  function take(): Session {
    const session = spare?.isOpen() ? spare : openSession(start);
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
          used = take();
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
    prepare(job, solutions) {
      if (!spare?.isOpen()) spare = openSession(start);
      return spare.preload(job, solutions);
    },
    run: async (job, options) => (await runAll([job], options))[0] as StageReport,
    runAll,
    dispose() {
      for (const session of busy) discard(session);
      spare?.close();
    },
  };
}

import type { Files } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import type { CompiledModule } from "../harness/compile/compile.ts";
import type { StageJob } from "../harness/job.ts";
import type { StageReport } from "../harness/report.ts";
import { createEarlyResults } from "./early-result.ts";
import type { Host, RunOptions } from "./host.ts";
import { hasRoomForTwo } from "./machine.ts";
import type { StartSandbox } from "./sandbox.ts";
import { openSession, type Session } from "./session.ts";

const maxAttempts = 3;

/** A shorter run is over before another sandbox could make use of the time. */
const overlapAfterMs = 100;

export interface SandboxHostOptions {
  /** Picks the quickest way to start a sandbox for a job, if there are several. */
  choose?: (job: StageJob) => StartSandbox;
  /**
   * Lets runs follow each other in one sandbox, which saves loading the packages for each. It is
   * for an author's own variants. Never set it when marks are at stake.
   */
  shareSandbox?: boolean;
}

interface Spare {
  session: Session;
  start: StartSandbox;
  used?: boolean;
  preparation?: { stageId: string; solutions?: Files; done: Promise<void> };
  ready?: boolean;
}

/** A host that gives every run a new sandbox, and repeats a run that was cut short from outside. */
export function createSandboxHost(
  usual: StartSandbox,
  { choose = () => usual, shareSandbox = false }: SandboxHostOptions = {},
): Host {
  const busy = new Set<Session>();
  const modules = new Map<string, { source: string; compiled: CompiledModule }>();
  const early = createEarlyResults();
  let spare: Spare | undefined;

  function spareFor(job: StageJob): Spare {
    const start = choose(job);
    if (spare?.start !== start || !spare.session.isOpen()) {
      spare?.session.close();
      const session = openSession(start, (message) => modules.set(message.file, message));
      spare = { session, start };
    }
    return spare;
  }

  /** Adds the files that earlier sandboxes have compiled. */
  function withCompiled(job: StageJob): StageJob {
    const known = [...modules]
      .filter(([file, { source }]) => (job.courseFiles[file] ?? job.learnerFiles[file]) === source)
      .map(([file, { compiled }]) => [file, compiled]);
    return { ...job, compiled: { ...Object.fromEntries(known), ...job.compiled } };
  }

  function prepare(job: StageJob, solutions?: Files): Promise<void> {
    const next = spareFor(job);
    if (next.preparation?.stageId !== job.stageId) {
      const loaded = next.session.preload(withCompiled(job), solutions);
      const done = loaded.then(() => void (next.ready = true));
      next.preparation = { stageId: job.stageId, solutions, done };
    }
    return next.preparation.done;
  }

  /** A learner who has outrun one spare will outrun the next, unless it loads during their run. */
  function prepareMeanwhile({ preparation }: Spare, job: StageJob): void {
    if (preparation?.stageId !== job.stageId || !hasRoomForTwo()) return;
    void prepare(job, preparation.solutions);
  }

  async function run(job: StageJob, options: RunOptions = {}): Promise<StageReport> {
    const { onEarlyResult } = options;
    const over = new AbortController();
    let doubted = false;
    const tried = onEarlyResult && early.tryOn(withCompiled(job), over.signal, onEarlyResult);
    for (let attempt = 1; ; attempt++) {
      const taken = spareFor(job);
      const { session, ready } = taken;
      spare = undefined;
      busy.add(session);
      // It waits for the early result, so that no more than two sandboxes take memory.
      const overlap = setTimeout(async () => {
        await tried;
        if (!ready && busy.has(session) && session.isOpen()) prepareMeanwhile(taken, job);
      }, overlapAfterMs);
      const { report, begun, stray, doubtful } = await session.run(withCompiled(job), options);
      clearTimeout(overlap);
      over.abort();
      busy.delete(session);
      if (shareSandbox && report.status !== "error" && !spare) spare = { ...taken, used: true };
      else if (onEarlyResult && !report.cause) early.adopt(session, report);
      else session.close();

      if (report.cause === "stopped") return report;
      const leftBehind = taken.used && (stray || report.cause !== undefined);
      const again = report.interrupted || leftBehind || (doubtful && !doubted);
      if (leftBehind) spare?.session.close();
      doubted ||= doubtful;
      if (again && attempt < maxAttempts) continue;
      if (report.interrupted && !begun) {
        throw new UserError(`The test runner could not start. ${report.error?.message}`);
      }
      return report;
    }
  }

  return {
    prepare,
    run,
    async runAll(jobs, options) {
      const reports: StageReport[] = [];
      for (const job of jobs) reports.push(await run(job, options));
      return reports;
    },
    dispose() {
      for (const session of busy) session.close();
      spare?.session.close();
      early.dispose();
    },
  };
}

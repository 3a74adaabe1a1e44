import type { CompiledModule } from "../../harness/compile/compile.ts";
import type { StageJob } from "../../harness/job.ts";
import { linkTests } from "../../harness/link-tests.ts";
import { onEachTick } from "../../harness/patience.ts";
import { rehearse } from "../../harness/rehearse.ts";
import { runStage } from "../../harness/run-stage.ts";
import { isDownloading, isPausing, onDownloads } from "../../harness/waits.ts";
import { restoreJob } from "../job-in-transit.ts";
import type { SandboxMessage, SandboxRequest } from "../sandbox.ts";
import { packages, testPackages } from "./packages.ts";
import { resetEnvironment } from "./process.ts";
import { clearAllTimers } from "./timers.ts";

/** The sandbox's side of the conversation with its host. Requests are served in order. */
export function serveRequests(
  post: (message: SandboxMessage) => void,
): (request: SandboxRequest) => void {
  const libraries = { packages, testPackages };
  const sent = new WeakSet<object>();
  let queue = Promise.resolve();
  let waiting = 0;
  let latest: StageJob | undefined;

  function pulse(): void {
    const activity = isDownloading() ? "loading" : isPausing() ? "pausing" : "working";
    post({ type: "alive", activity });
  }

  function reportBroken(error: unknown): void {
    const message = `A part of it did not load. Check the connection, and run again. (${error})`;
    post({ type: "broken", message });
  }

  function onCompiled(file: string, source: string, compiled: CompiledModule): void {
    if (!sent.has(compiled)) post({ type: "compiled", file, source, compiled });
    sent.add(compiled);
  }

  async function serve({ type, solutions }: SandboxRequest, job: StageJob): Promise<void> {
    waiting--;
    const isIdle = (): boolean => waiting === 0;
    const reset = resetEnvironment;
    if (solutions) await rehearse({ job, solutions, libraries, isIdle, reset, onCompiled });
    resetEnvironment();
    await linkTests(job, libraries, { onCompiled }).linker.preload(job.testFile);
    if (type === "preload") return post({ type: "preloaded" });
    // What a rehearsal left running is no part of this run.
    clearAllTimers();
    await runStage(job, libraries, post);
    // The host may keep this sandbox a while longer.
    clearAllTimers();
  }

  onDownloads((failure) => (failure ? reportBroken(failure) : pulse()));
  return (request) => {
    const job = (latest = restoreJob(request.job, latest));
    waiting++;
    pulse();
    const stopPulse = onEachTick(pulse);
    queue = queue
      .then(() => serve(request, job))
      .catch(reportBroken)
      .finally(stopPulse);
  };
}

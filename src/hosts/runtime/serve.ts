import { preloadStage, rehearseStage, runStage } from "../../harness/run-stage.ts";
import type { SandboxMessage, SandboxRequest } from "../sandbox.ts";
import { packages, testPackages } from "./packages.ts";
import { resetEnvironment } from "./process.ts";

/** The engine optimises code that it has seen twice. A third time gains little. */
const rehearsals = 2;

/** The sandbox's side of the conversation with its host. Requests are served in order. */
export function serveRequests(
  post: (message: SandboxMessage) => void,
): (request: SandboxRequest) => void {
  const libraries = { packages, testPackages };
  let queue = Promise.resolve();
  let waiting = 0;

  async function serve({ type, job, solutions }: SandboxRequest): Promise<void> {
    waiting--;
    const isIdle = (): boolean => waiting === 0;
    for (let round = 0; solutions && round < rehearsals && isIdle(); round++) {
      resetEnvironment({ WORKSHOP_SEED: String(job.seed + 1) });
      await rehearseStage({ ...job, learnerFiles: solutions }, libraries, isIdle);
    }
    resetEnvironment({ WORKSHOP_SEED: String(job.seed) });
    await preloadStage(job, libraries);
    if (type === "preload") return post({ type: "preloaded" });

    const pulse = setInterval(() => post({ type: "alive" }), 500);
    await runStage(job, libraries, post);
    clearInterval(pulse);
  }

  return (request) => {
    waiting++;
    queue = queue
      .then(() => serve(request))
      .catch((error: unknown) => post({ type: "broken", message: String(error) }));
  };
}

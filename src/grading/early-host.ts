import { createJob } from "../harness/job.ts";
import type { Stage } from "../course/course.ts";
import type { Host } from "../hosts/host.ts";
import { createNodeHost } from "../hosts/node/host.ts";

const blank = { id: "blank", testFile: "tests/blank.ts", files: [] as string[] } as Stage;

let open: Host | undefined;

/**
 * Runs `work` with a host whose first sandbox is already starting. This file imports nothing
 * slow, so the sandbox starts while the course and the rest of the grader are still loading.
 * A call from within `work` shares the host.
 */
export async function withEarlyHost<Result>(
  work: (host: Host) => Promise<Result>,
): Promise<Result> {
  if (open) return work(open);
  const host = (open = createNodeHost());
  void host.prepare(createJob({ given: {}, tests: { [blank.testFile]: "" } }, blank, {}));
  // Otherwise the first import in `work` would come before the start.
  await new Promise((resolve) => setImmediate(resolve));
  try {
    return await work(host);
  } finally {
    open = undefined;
    host.dispose();
  }
}

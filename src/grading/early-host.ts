import { createJob } from "../harness/job.ts";
import type { Stage } from "../course/course.ts";
import type { Host } from "../hosts/host.ts";
import { createNodeHost } from "../hosts/node/host.ts";

const blank = { id: "blank", testFile: "tests/blank.ts", files: [] as string[] } as Stage;

/**
 * Runs `work` with a host whose first sandbox is already starting. This file imports nothing
 * slow, so the sandbox starts while the course and the rest of the grader are still loading.
 */
export async function withEarlyHost<Result>(
  work: (host: Host) => Promise<Result>,
): Promise<Result> {
  const host = createNodeHost();
  void host.prepare(createJob({ given: {}, tests: { [blank.testFile]: "" } }, blank, {}));
  try {
    return await work(host);
  } finally {
    host.dispose();
  }
}

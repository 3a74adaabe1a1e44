import { createJob } from "../../../src/harness/job.ts";
import { createNodeHost } from "../../../src/hosts/node/host.ts";
import { tinyCourse } from "../../support/tiny-course.ts";

export const right = tinyCourse.solutions["src/add.ts"];
export const wrong = "export const add = () => -1;";

/** A job for the fixture's first stage, with `code` as the learner's src/add.ts. */
export function jobWith(code, { files = {}, tests = undefined, ...options } = {}) {
  const [stage] = tinyCourse.stages;
  const course = tests ? { ...tinyCourse, tests: { [stage.testFile]: tests } } : tinyCourse;
  return createJob(course, stage, { "src/add.ts": code, ...files }, options);
}

export async function withHost(use) {
  const host = createNodeHost();
  try {
    return await use(host);
  } finally {
    host.dispose();
  }
}

export const run = (code, options = {}) => withHost((host) => host.run(jobWith(code, options)));

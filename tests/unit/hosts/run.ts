import { join } from "node:path";
import { createJob } from "../../../src/harness/job.ts";
import { createNodeHost } from "../../../src/hosts/node/host.ts";
import { tinyCourse } from "../../support/tiny-course.ts";

export const right = tinyCourse.solutions["src/add.ts"];
export const wrong = "export const add = () => -1;";

/** The ways in which a sandbox starts. No image can be kept in a folder below a file. */
export const starts = {
  small: {},
  mastra: { withMastra: true },
  none: { folder: join(import.meta.filename, "images") },
};

/** A job for the fixture's first stage, with `code` as the learner's src/add.ts. */
export function jobWith(
  code,
  { files = {}, tests = undefined, withMastra = false, ...options } = {},
) {
  const [stage] = tinyCourse.stages;
  const course = tests ? { ...tinyCourse, tests: { [stage.testFile]: tests } } : tinyCourse;
  const job = createJob(course, stage, { "src/add.ts": code, ...files }, options);
  if (withMastra) job.courseFiles[stage.testFile] += '\nimport "@mastra/core/error";';
  return job;
}

export async function withHost(use, imageFolder = undefined) {
  const host = createNodeHost(imageFolder);
  try {
    return await use(host);
  } finally {
    host.dispose();
  }
}

export const run = (code, { folder = undefined, ...options } = {}) =>
  withHost((host) => host.run(jobWith(code, options)), folder);

/** What an expression gives or throws inside the sandbox. */
export async function printedBy(expression, options = {}) {
  const print = `try { console.log(await (${expression})) } catch (e) { console.log("refused:", e.message) }`;
  return (await run(`${print}\n${right}`, options)).output.trim();
}

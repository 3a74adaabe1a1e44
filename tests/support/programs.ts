import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { createJob } from "../../src/harness/job.ts";
import { tinyCourse } from "./tiny-course.ts";

const folder = join(import.meta.dirname, "../fixtures/programs");

/** Each program's files, by its name. */
export const corpus = Object.fromEntries(
  readdirSync(folder)
    .flatMap((name) => Object.entries(parse(readFileSync(join(folder, name), "utf8"))))
    // Node can be built without it, as conda-forge's is, and then there is nothing to compare with.
    .filter(([name]) => name !== "Temporal" || "Temporal" in globalThis)
    .map(([name, files]) => [name, typeof files === "string" ? { "main.ts": files } : files]),
);

/** One stage, with a test for each program. The test's title holds what the program gave. */
export function stageOf(programs) {
  const [stage] = tinyCourse.stages;
  const files = {};
  const lines = Object.entries(programs).map(([name, own], index) => {
    for (const [path, text] of Object.entries(own)) files[`src/p${index}/${path}`] = text;
    return `await show(${JSON.stringify(name)}, () => import("../../src/p${index}/main.ts"));`;
  });
  const tests = `import { it } from "vitest";
    async function show(name, load) {
      const result = await load().then((module) => JSON.stringify(module.default), (error) => {
        console.log(name, error.message);
        return "refused";
      });
      it(name + " gives " + result, () => {});
    }
    ${lines.join("\n")}`;
  const course = { ...tinyCourse, tests: { [stage.testFile]: tests } };
  return { course, stage, files, job: createJob(course, stage, files, { loopLimitSeconds: 60 }) };
}

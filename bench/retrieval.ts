import { mkdtempDisposableSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findStage } from "../src/course/course.ts";
import { createJob } from "../src/harness/job.ts";
import { createNodeHost } from "../src/hosts/node/host.ts";
import { duration, median, type Section } from "./measure.ts";
import type { Times } from "./retrieval/workload.ts";
import { course } from "./workspaces.ts";

const [usual, large] = [20, 200];

type Place = (count: number) => Promise<Times>;

const onNode: Place = async (count) => {
  const { timeRetrieval } = await import("./retrieval/workload.ts");
  using folder = mkdtempDisposableSync(join(tmpdir(), "workshop-bench-"));
  return await timeRetrieval(`file:${join(folder.path, "library.db")}`, count);
};

const inSandbox: Place = async (count) => {
  const stage = findStage(course, "13-retrieval");
  const workload = readFileSync(join(import.meta.dirname, "retrieval/workload.ts"), "utf8");
  const moved = workload.replaceAll("../../solutions/src/", "./");
  const files = { ...course.solutions, "src/workload.ts": moved };
  const job = createJob(course, stage, files, { loopLimitSeconds: stage.timeLimitSeconds });
  // The first call lets the engine optimise, as it has on Node. The result is the test's title.
  job.courseFiles[stage.testFile] = `import { it } from "vitest";
    import { timeRetrieval } from "../../src/workload.ts";
    await timeRetrieval("file:first.db", ${usual});
    it(JSON.stringify(await timeRetrieval("file:second.db", ${count})), () => {});`;
  job.compiled = {};
  const host = createNodeHost();
  const report = await host.run(job).finally(() => host.dispose());
  if (!report.tests[0]) throw new Error(JSON.stringify(report.error));
  return JSON.parse(report.tests[0].title) as Times;
};

/** Stage 13's solution on offline embeddings, with ten times the runbooks against the usual. */
export const retrieval: Section = async function* ({ rounds }) {
  const places = { "in the sandbox": inSandbox, "on native libSQL": onNode };
  for (const [name, place] of Object.entries(places)) {
    const runs: Times[][] = [];
    for (let round = 0; round < 2 * rounds; round++) {
      runs.push([await place(usual), await place(large)]);
    }
    for (const work of ["indexing", "query"] as const) {
      const timeAt = (size: number): number => median(runs.map((run) => run[size]![work]));
      const growth = timeAt(1) / timeAt(0);
      yield {
        work: `Retrieval ${name}: ${work}, ${large} runbooks against ${usual}`,
        ours: duration(timeAt(1)),
        baseline: duration(timeAt(0)),
        ratio: `${growth.toFixed(1)} times as long`,
        target: "11 times at most",
        met: growth <= 11,
      };
    }
  }
};

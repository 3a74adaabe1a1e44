import { type Command, InvalidArgumentError } from "commander";
import type { Shard } from "../grading/cohort/cohort.ts";
import { gradeCohort } from "../grading/cohort/grade-cohort.ts";
import { createNodeHost } from "../hosts/node/host.ts";
import { progressDisplay, publishCohort } from "./cohort-output.ts";
import {
  type MarkingOptions,
  seedOption,
  selectStages,
  stagesOption,
  wholeNumber,
  zeroReferenceOption,
} from "./options.ts";
import { openPreparedCourse } from "./prepared-course.ts";

interface Options extends MarkingOptions {
  out: string;
  shard?: Shard;
  jobs?: number;
  cache: boolean;
}

function parseShard(text: string): Shard {
  const [, index = 0, count = 0] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Use i/n, with i from 1 to n, such as 2/4.");
}

export function register(program: Command): void {
  program
    .command("cohort")
    .description("grade many hand-ins, and write marks, feedback and a report")
    .argument("<dir>", "each folder or zip in it is one hand-in")
    .requiredOption("--out <dir>", "where the results go; use it again to resume")
    .addOption(stagesOption())
    .addOption(seedOption())
    .addOption(zeroReferenceOption())
    .option("--shard <i/n>", "grade one of n parts, to be joined by merge", parseShard)
    .option("--jobs <n>", "hand-ins at a time (default: one a core)", wholeNumber(1, 1024))
    .option("--no-cache", "grade unchanged hand-ins again too")
    .action(async (folder: string, options: Options, command: Command) => {
      const course = await openPreparedCourse(command);
      const stages = selectStages(course, options.stage);
      const show = progressDisplay();
      const host = createNodeHost();
      let reused = 0;
      const cohort = await gradeCohort(host, course, {
        ...options,
        folder,
        stages,
        onProgress(progress) {
          reused = progress.reused;
          show(progress);
        },
      }).finally(host.dispose);
      console.log(`Graded ${cohort.handIns.length - reused}, and reused ${reused} unchanged.`);
      publishCohort(options.out, cohort);
    });
}

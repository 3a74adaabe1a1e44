import { type Command, InvalidArgumentError } from "commander";
import type { Shard } from "../grading/cohort/cohort.ts";
import { gradeCohort } from "../grading/cohort/grade-cohort.ts";
import { createNodeHost } from "../hosts/node/host.ts";
import { progressDisplay, summarise } from "./cohort-output.ts";
import {
  addOption,
  isolateOption,
  type MarkingOptions,
  replaceOption,
  seedOption,
  selectStages,
  stagesOption,
  wholeNumber,
  zeroReferenceOption,
} from "./options.ts";
import { openPreparedCourse } from "./prepared-course.ts";

interface Options extends MarkingOptions {
  out: string;
  roster?: string;
  column?: string;
  due?: string;
  shard?: Shard;
  add?: boolean;
  replace?: boolean;
  jobs?: number;
  cache: boolean;
}

function parseShard(text: string): Shard {
  const [, index = 0, count = 0] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Use i/n, with i from 1 to n, such as 2/4.");
}

/** A day alone means its last second. */
function parseDue(text: string): string {
  const [, day, time = "23:59", seconds = ":59"] =
    /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d)(:\d\d)?)?$/.exec(text) ?? [];
  if (Date.parse(`${day}T${time}${seconds}`)) return `${day} ${time}${seconds}`;
  throw new InvalidArgumentError('Use a date and a time such as "2027-01-03 21:00".');
}

export function register(program: Command): void {
  program
    .command("cohort")
    .description("grade many hand-ins, and write marks, feedback and a report")
    .argument("<path>", "a platform's zip of hand-ins, or a folder with a folder or zip for each")
    .requiredOption("--out <dir>", "where the results go; a later run merges into them")
    .option("--roster <csv>", "the platform's gradebook, or a list of the class")
    .option("--column <title>", "the gradebook's column for the marks")
    .option("--due <time>", "the deadline, where the platform does not say who was late", parseDue)
    .addOption(stagesOption())
    .addOption(seedOption())
    .addOption(zeroReferenceOption())
    .addOption(isolateOption())
    .addOption(addOption())
    .addOption(replaceOption())
    .option("--shard <i/n>", "grade one of n parts, to be joined by merge", parseShard)
    .option("--jobs <n>", "hand-ins at a time (default: one a core)", wholeNumber(1, 1024))
    .option("--no-cache", "grade unchanged hand-ins again too")
    .action(async (path: string, options: Options, command: Command) => {
      const course = await openPreparedCourse(command);
      const stages = selectStages(course, options.stage);
      const show = progressDisplay();
      const host = createNodeHost();
      let counts = { total: 0, reused: 0 };
      const published = await gradeCohort(host, course, {
        ...options,
        path,
        stages,
        onProgress(progress) {
          counts = progress;
          show(progress);
        },
      }).finally(host.dispose);
      console.log(`Graded ${counts.total - counts.reused}, and reused ${counts.reused} unchanged.`);
      summarise(options.out, published);
    });
}

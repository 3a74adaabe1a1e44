// Times the product beside Vitest, and prints a Markdown table: `npm run bench -- grade`.
import { availableParallelism, cpus, totalmem } from "node:os";
import { Argument, program } from "commander";
import { bytes } from "./bytes.ts";
import { cohort, scale } from "./cohort.ts";
import { copying, similarity } from "./copying.ts";
import { edit } from "./edit-loop.ts";
import { grade } from "./grade.ts";
import type { Row, Section, Settings } from "./measure.ts";
import { memory } from "./memory.ts";
import { commands } from "./other-commands.ts";
import { page } from "./other-in-page.ts";
import { preview } from "./preview.ts";
import { retrieval } from "./retrieval.ts";
import { room } from "./room.ts";
import { share } from "./shared-model.ts";
import { types } from "./types.ts";

/** The others are slow, or time what seldom changes. */
const usual: Record<string, Section> = {
  edit,
  grade,
  cohort,
  bytes,
  memory,
  types,
  page,
  commands,
  retrieval,
  similarity,
};
const sections: Record<string, Section> = { ...usual, scale, copying, room, share, preview };

function print({ work, ours, baseline, ratio, target, met }: Row): void {
  const verdict = met === false ? `${target}, **missed**` : target;
  console.log(`| ${[work, ours, baseline, ratio, verdict].join(" | ")} |`);
}

const minutes = (ms: number): string => `${(ms / 60_000).toFixed(1)} min`;

program
  .name("npm run bench --")
  .addArgument(
    new Argument("[sections...]", "the usual ones, unless named").choices(Object.keys(sections)),
  )
  .option(
    "--rounds <n>",
    "repeats of work that takes seconds; quicker work gets a multiple",
    Number,
    2,
  )
  .option("--stage <stages>", "time the edit loop of these stages only, such as 9-10")
  .option("--learners <n>", "the size of the finished class: 4, or 100 with --full", Number)
  .option("--full", "every section, with no shortcuts; this takes hours", false)
  .parse();

const gigabytes = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, ${gigabytes} GB, Node ${process.versions.node}\n`,
);
console.log("| Work | Ours | Baseline | Ratio | Target |\n| --- | --: | --: | --: | --: |");
const settings = program.opts<Settings>();
const names =
  program.args.length > 0 ? program.args : Object.keys(settings.full ? sections : usual);
for (const name of names) {
  const startedAt = performance.now();
  for await (const row of sections[name]!(settings)) print(row);
  print({ work: `Running the \`${name}\` section`, ours: minutes(performance.now() - startedAt) });
}
print({ work: "This whole run", ours: minutes(performance.now()) });

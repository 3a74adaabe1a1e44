// Times the product beside `vitest run`, and prints a Markdown table: `npm run bench -- watch`.
import { availableParallelism, cpus, totalmem } from "node:os";
import { Argument, program } from "commander";
import { browser, bytes, memory } from "./browser.ts";
import { cohort, scale } from "./cohort.ts";
import { grade, watch } from "./command-line.ts";
import { copying, similarity } from "./copying.ts";
import type { Section, Settings } from "./measure.ts";
import { other } from "./other.ts";
import { preview } from "./preview.ts";
import { room } from "./room.ts";
import { share } from "./shared-model.ts";

const sections: Record<string, Section> = {
  browser,
  watch,
  grade,
  cohort,
  scale,
  copying,
  similarity,
  bytes,
  memory,
  room,
  share,
  preview,
  other,
};

program
  .name("npm run bench --")
  .addArgument(new Argument("[sections...]", "all, unless named").choices(Object.keys(sections)))
  .option("--rounds <n>", "how many times each side is timed", Number, 5)
  .option("--stage <stages>", "time the edit loop of these stages only, such as 9-10")
  .option(
    "--quick",
    "sample the cohort's baseline, and grade 1,000 hand-ins on three stages",
    false,
  )
  .parse();

const gigabytes = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, ${gigabytes} GB, Node ${process.versions.node}\n`,
);
console.log("| Work | Ours | Baseline | Ratio | Target |\n| --- | --: | --: | --: | --: |");
for (const [name, section] of Object.entries(sections)) {
  if (program.args.length > 0 && !program.args.includes(name)) continue;
  for await (const { work, ours, baseline, ratio, target, met } of section(
    program.opts<Settings>(),
  )) {
    const verdict = met === false ? `${target}, **missed**` : target;
    console.log(`| ${[work, ours, baseline, ratio, verdict].join(" | ")} |`);
  }
}

import { join } from "node:path";
import colours from "picocolors";
import type { Cohort } from "../grading/cohort/cohort.ts";
import { passedAll, troubleWith } from "../grading/cohort/findings.ts";
import type { CohortProgress } from "../grading/cohort/grade-cohort.ts";
import { writeResults } from "../grading/cohort/results.ts";
import { printableLine } from "../grading/formats/printable.ts";
import { countOf } from "../grading/formats/text.ts";

const barWidth = 24;
const maxWarnings = 20;

/** A bar on a terminal, and a line for each hand-in in a log. */
export function progressDisplay(): (progress: CohortProgress) => void {
  const start = performance.now();
  return ({ done, total, reused, latest }) => {
    if (!process.stderr.isTTY) {
      if (latest) console.error(`${done}/${total} ${printableLine(latest.name)}: ${latest.points}`);
      return;
    }
    const filled = Math.round((barWidth * done) / Math.max(total, 1));
    const bar = colours.green("█".repeat(filled)) + colours.dim("░".repeat(barWidth - filled));
    const seconds = ((performance.now() - start) / 1000 / (done - reused)) * (total - done);
    const left = seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
    if (done === total) return;
    process.stderr.write(`${bar} ${done}/${total}${done > reused ? `, about ${left} left` : ""}`);
  };
}

/** Writes the results, sums them up, and sets the exit code. */
export function publishCohort(out: string, cohort: Cohort): void {
  writeResults(out, cohort);
  const { handIns, skipped } = cohort;
  const warnings = [
    ...skipped.map((name) => `${name}: Skipped, as it is neither a folder nor a zip.`),
    ...handIns.filter(troubleWith).map((row) => `${row.name}: ${troubleWith(row)}`),
  ];
  for (const warning of warnings.slice(0, maxWarnings)) {
    console.log(`${colours.yellow("!")} ${printableLine(warning)}`);
  }
  if (warnings.length > maxWarnings) {
    console.log(`… and ${warnings.length - maxWarnings} more, in the report.`);
  }
  const passed = handIns.filter(passedAll).length;
  console.log(
    colours.bold(`${passed} of ${countOf(handIns.length, "hand-in")} passed every stage.`),
  );
  console.log(`  Marks     ${join(out, "grades.csv")}`);
  console.log(`  Report    ${join(out, "report.html")}`);
  console.log(`  Feedback  ${join(out, "feedback")}`);
  process.exitCode = passed === handIns.length ? 0 : 1;
}

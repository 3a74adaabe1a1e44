import { join } from "node:path";
import colours from "picocolors";
import { columnMaximum } from "../grading/class/gradebook-column.ts";
import type { Cohort } from "../grading/cohort/cohort.ts";
import { concerns } from "../grading/cohort/concerns.ts";
import { passedAll } from "../grading/cohort/findings.ts";
import type { CohortProgress } from "../grading/cohort/grade-cohort.ts";
import { overridesFile } from "../grading/cohort/overrides.ts";
import {
  besideName,
  gradebookFile,
  moodleFile,
  type Published,
} from "../grading/cohort/publish.ts";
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

function settingsText({ seed, zeroReference, isolate, stages, maxPoints }: Cohort): string {
  const flags = [zeroReference && "--zero-reference", isolate && "--isolate"];
  const marked = `${countOf(stages.length, "stage")} for ${maxPoints} points`;
  return [marked, `seed ${seed}`, ...flags].filter(Boolean).join(", ");
}

function columnText({ roster = [], column = "", maxPoints }: Cohort): string {
  const maximum = columnMaximum(roster, column) ?? maxPoints;
  const where = roster[0]?.includes(column)
    ? `in "${column}"`
    : `in a new column, "${column}" (--column names another)`;
  return printableLine(`out of ${maximum}, ${where}`);
}

/** Sums the results up, and sets the exit code. */
export function summarise(out: string, { cohort, paths, backup }: Published): void {
  const warnings = concerns(cohort);
  for (const { about, text } of warnings.slice(0, maxWarnings)) {
    console.log(`${colours.yellow("!")} ${printableLine(`${about}: ${text}`)}`);
  }
  if (warnings.length > maxWarnings) {
    console.log(`… and ${warnings.length - maxWarnings} more, in the report.`);
  }
  const handIns = cohort.handIns.filter(({ absent }) => !absent);
  const passed = handIns.filter(passedAll).length;
  console.log(
    colours.bold(`${passed} of ${countOf(handIns.length, "hand-in")} passed every stage.`),
  );
  const placeOf = (name: string): string =>
    join(out, paths.includes(besideName(name)) ? besideName(name) : name);
  const lines = {
    Settings: settingsText(cohort),
    Marks: placeOf("grades.csv"),
    Gradebook: cohort.roster && !cohort.shard && `${placeOf(gradebookFile)}, ${columnText(cohort)}`,
    Report: placeOf("report.html"),
    Feedback: join(out, "feedback"),
    Moodle: cohort.platform === "Moodle" && !cohort.shard && placeOf(moodleFile),
    Overrides: join(out, overridesFile),
    Earlier: backup && `${backup} holds the results as they were before this run`,
  };
  for (const [label, text] of Object.entries(lines)) {
    if (text) console.log(`  ${label.padEnd(11)}${text}`);
  }
  process.exitCode = cohort.handIns.every(passedAll) ? 0 : 1;
}

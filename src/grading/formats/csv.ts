import { stringify } from "csv-stringify/sync";
import type { Cohort } from "../cohort/cohort.ts";
import { referenceStages, troubleWith } from "../cohort/findings.ts";
import { printableLine } from "./printable.ts";

/** Where Excel splits at semicolons, the text after one starts a cell, and so can be a formula. */
const cell = (text: string): string =>
  printableLine(text)
    .trim()
    .replace(/;(?=[\s"]*[=+\-@])/g, ";'");

export function gradesCsv({ stages, handIns, maxPoints, seed, course }: Cohort): string {
  const header = [
    "name",
    ...stages.map(({ id }) => id),
    ...["points", "max_points", "certificate", "reference_stages", "note"],
    ...["seed", "course_version", "code_hash"],
  ];
  const rows = handIns.map((row) => [
    cell(row.name),
    ...row.stages.map(({ points }) => points),
    row.points,
    maxPoints,
    row.certificateEligible ? "yes" : "no",
    referenceStages(row).join(" "),
    cell(troubleWith(row) ?? ""),
    seed,
    course.version,
    row.refusal ? "" : row.codeHash,
  ]);
  // Without the byte order mark, Excel reads accents in the system's old encoding.
  return stringify([header, ...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: ";",
  });
}

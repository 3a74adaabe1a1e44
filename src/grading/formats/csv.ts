import { type Options, stringify } from "csv-stringify/sync";
import { type Cohort, idOf, isPending } from "../cohort/cohort.ts";
import { attemptText, troubleWith } from "../cohort/concerns.ts";
import { referenceStages } from "../cohort/findings.ts";
import { overrideLines } from "./feedback.ts";
import { printable, printableLine } from "./printable.ts";

/** Where Excel splits at semicolons, the text after one starts a cell, and so can be a formula. */
function harmless(text: string): string {
  // A gradebook may hold a negative number, or a dash for nothing.
  if (/^-(\d+([.,]\d+)?)?$/.test(text)) return text;
  return printable(text.replace(/\r\n?/g, "\n"))
    .replace(/;(?=[\s"]*[=+\-@＝＋－＠])/g, ";'")
    .replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
}

/** CSV that opens in Excel, and in which no cell is a formula. */
export function spreadsheet(rows: (string | number)[][], options: Options = {}): string {
  const cells = rows.map((row) => row.map((cell) => harmless(String(cell))));
  // Without the byte order mark, Excel reads accents in the system's old encoding.
  return stringify(cells, {
    bom: true,
    record_delimiter: "windows",
    quoted_match: [";", "\n"],
    ...options,
  });
}

const line = (text = ""): string => printableLine(text).trim();

export function gradesCsv({ stages, handIns, maxPoints, seed, course }: Cohort): string {
  const header = [
    "name",
    ...stages.map(({ id }) => id),
    ...["points", "max_points", "certificate", "reference_stages", "note"],
    ...["seed", "course_version", "code_hash", "id", "attempt", "late", "overrides"],
    "certified_parts",
  ];
  const rows = handIns.map((row) => [
    line(row.name),
    ...row.stages.map((mark) => (mark.interrupted && mark.earned === undefined ? "" : mark.points)),
    isPending(row) ? "" : row.points,
    maxPoints,
    row.certificateEligible ? "yes" : "no",
    referenceStages(row).join(" "),
    line(troubleWith(row)),
    seed,
    course.version,
    row.refusal ? "" : row.codeHash,
    line(idOf(row)),
    line(attemptText(row)),
    row.late === undefined ? "" : row.late ? "yes" : "no",
    line(overrideLines(row).join(" ")),
    row.certifiedParts?.join(" ") ?? "",
  ]);
  return spreadsheet([header, ...rows]);
}

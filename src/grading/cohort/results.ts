import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { UserError } from "../../course/user-error.ts";
import { cohortHtml } from "../formats/cohort-html.ts";
import { gradesCsv } from "../formats/csv.ts";
import { writeAtomically } from "../write.ts";
import { type Cohort, cohortSchema, type Row } from "./cohort.ts";

export function feedbackPath(out: string, { feedback }: Pick<Row, "feedback">): string {
  return join(out, "feedback", feedback);
}

export function readResults(folder: string): Cohort {
  const file = join(folder, "cohort.json");
  if (!existsSync(file)) {
    throw new UserError(`${file} does not exist. Name the --out folder of a run that finished.`);
  }
  try {
    return cohortSchema.parse(JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new UserError(`${file} is damaged, or from another release. Grade it again.\n${cause}`);
  }
}

/** Feedback from an earlier run, for a hand-in that has since gone, must not be sent out. */
function removeStaleFeedback(out: string, { handIns }: Cohort): void {
  const current = new Set(handIns.map(({ feedback }) => feedback.toLowerCase()));
  try {
    const gone = readResults(out).handIns.filter((row) => !current.has(row.feedback.toLowerCase()));
    for (const row of gone) rmSync(feedbackPath(out, row), { force: true });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}

export function writeResults(out: string, cohort: Cohort): void {
  removeStaleFeedback(out, cohort);
  writeAtomically(join(out, "cohort.json"), `${JSON.stringify(cohort, null, 2)}\n`);
  writeAtomically(join(out, "report.html"), cohortHtml(cohort));
  writeAtomically(join(out, "grades.csv"), gradesCsv(cohort));
}

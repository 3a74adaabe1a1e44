import type { Cohort, Row, StageMark } from "../cohort/cohort.ts";
import { attemptText } from "../cohort/concerns.ts";
import { printable, printableLine } from "./printable.ts";
import { indent, provenanceText, stageLabel, stageLine, totalsText } from "./text.ts";

/** A sentence for each mark that the grader set or commented on. */
export function overrideLines(row: Row): string[] {
  return [...row.stages, { ...row, id: "Total" }].flatMap(({ id, points, earned, comment }) => {
    const change = earned !== undefined && `${points} points, in place of ${earned}.`;
    return change || comment ? `${id}: ${[change, comment].filter(Boolean).join(" ")}` : [];
  });
}

function detailsOf({ interrupted, details, error, failedTests }: StageMark): string {
  if (interrupted)
    return indent("This stage is still to be graded. That is no fault of the code.", 2);
  return details ?? indent(printable([error, ...failedTests].filter(Boolean).join("\n")), 2);
}

function marksText(cohort: Cohort, row: Row): string {
  if (row.refusal) return `✗ Not graded. ${printableLine(row.refusal)}`;
  const width = Math.max(...cohort.stages.map((stage) => stageLabel(stage).length));
  const blocks = cohort.stages.map((stage, index) => {
    const mark = row.stages[index] as StageMark;
    const details = detailsOf(mark);
    return stageLine({ ...stage, ...mark }, {}, width) + (details && `\n\n${details}\n`);
  });
  return blocks.join("\n").trimEnd();
}

/** What one learner is sent. */
export function feedbackText(cohort: Cohort, row: Row): string {
  const totals = totalsText({ ...row, maxPoints: cohort.maxPoints });
  const overrides = printable(overrideLines(row).join("\n"));
  const fromGrader = overrides && `From your grader\n${indent(overrides, 2)}`;
  if (row.keptFeedback !== undefined) {
    const said = !overrides || row.keptFeedback.includes(fromGrader);
    return said ? row.keptFeedback : `${fromGrader}\n${totals}\n\n${row.keptFeedback}`;
  }
  const graded = attemptText(row) && `Graded: ${attemptText(row)}${row.late ? " (late)" : ""}`;
  const about = [`Feedback for ${row.name}`, graded, ...(row.notes ?? [])].filter(Boolean);
  const blocks = [
    about.map(printableLine).join("\n"),
    fromGrader,
    marksText(cohort, row),
    row.absent ? totals : `${totals}\n${provenanceText({ ...cohort, codeHash: row.codeHash })}`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

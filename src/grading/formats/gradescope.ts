import type { GradeReport } from "../report.ts";
import { printable } from "./printable.ts";
import { provenanceText, stageLabel, stageText, verdictText } from "./text.ts";

/** Gradescope's results.json. A stage is one entry, so that every hand-in has the same entries. */
export function gradescopeJson(report: GradeReport): string {
  const results = {
    score: report.points,
    execution_time: Math.ceil(report.stages.reduce((sum, s) => sum + s.durationMs, 0) / 1000),
    output: printable(
      [report.refusal, ...(report.notes ?? []), provenanceText(report)]
        .filter(Boolean)
        .join("\n\n"),
    ),
    // Gradescope would otherwise show a hand-in's own text as HTML.
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    tests: report.stages.map((stage) => ({
      name: stageLabel(stage),
      number: String(stage.number),
      score: stage.points,
      max_score: stage.maxPoints,
      status: stage.status === "passed" ? "passed" : "failed",
      output: `${verdictText(stage)}\n\n${stageText(stage, { everyFailure: true })}`,
      visibility: "visible",
    })),
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}

import picocolors from "picocolors";
import type { Failure, SourceLocation, StageReport } from "../../harness/report.ts";
import type { GradedStage, GradeReport } from "../report.ts";
import type { TypeErrorReport } from "../type-errors.ts";
import { adviceBlocks } from "./advice-text.ts";
import { printable, printableLine } from "./printable.ts";
import type { TextOptions } from "./text-options.ts";

const plain = picocolors.createColors(false);
const maxLines = 16;

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function stageLabel({ number, title }: { number: number; title: string }): string {
  return `${String(number).padStart(2, "0")} ${title}`;
}

export function indent(text: string, width: number): string {
  return text.replace(/^(?=.)/gm, " ".repeat(width));
}

/** Text from a hand-in, made safe to print and cut to fit a screen. */
function excerpt(text: string): string {
  const lines = printable(text).trimEnd().split("\n");
  if (lines.length <= maxLines) return lines.join("\n");
  return [...lines.slice(0, maxLines), `… ${lines.length - maxLines} more`].join("\n");
}

export function failureText(
  {
    message,
    expected,
    actual,
    location,
    thrown,
    uses,
    output,
  }: Partial<Failure> & { output?: string },
  { colours = plain, files }: TextOptions = {},
): string {
  const field = (label: string, value: string | undefined, paint = colours.reset): string[] =>
    value === undefined
      ? []
      : [colours.dim(label.padEnd(10)) + paint(excerpt(value).replaceAll("\n", "\n".padEnd(11)))];
  const place = ({ file, line }: SourceLocation): string => `${file}:${line}`;
  const source = location && files?.[location.file]?.split("\n")[location.line - 1];
  const used = uses?.map((it) => `${it.name} (${place(it)})`).join("\n");
  return [
    excerpt(message ?? "This test did not run."),
    ...field("At", location && place(location), colours.cyan),
    ...field("", source?.trim().slice(0, 120), colours.dim),
    ...field("You threw", thrown?.message),
    ...field("", thrown?.location && place(thrown.location), colours.cyan),
    ...field("Expected", expected, colours.green),
    ...field("Actual", actual, colours.red),
    ...field("Test uses", used || undefined),
    ...field("Printed", output || undefined),
  ].join("\n");
}

function mark(passed: boolean, { colours = plain }: TextOptions): string {
  return passed ? colours.green("✓") : colours.red("✗");
}

function taskLines({ tests }: StageReport, options: TextOptions): string[] {
  const { colours = plain } = options;
  return [...Map.groupBy(tests, ({ group }) => group)].map(([group, members]) => {
    const passed = members.filter(({ status }) => status === "passed").length;
    const count = colours.dim(`${passed}/${members.length}`);
    return `${mark(passed === members.length, options)} ${printableLine(group)}  ${count}`;
  });
}

/** The tasks of a stage, and what went wrong in them. */
export function stageText(report: StageReport, options: TextOptions = {}): string {
  const { colours = plain, everyFailure } = options;
  const explain = (heading: string, failure: Parameters<typeof failureText>[0]): string =>
    `${colours.bold(printableLine(heading))}\n${indent(failureText(failure, options), 2)}`;
  const failures = report.tests
    .filter(({ status, message }) => status === "failed" && message !== report.error?.message)
    .slice(0, everyFailure ? undefined : 1);
  const blocks = [
    taskLines(report, options).join("\n"),
    ...adviceBlocks(report, options),
    report.error && explain("The run could not finish", { ...report.error, output: report.output }),
    ...failures.map((test) => explain(test.name, test)),
  ];
  return indent(blocks.filter(Boolean).join("\n\n"), 2);
}

type Verdict = Pick<
  GradedStage,
  "status" | "passed" | "total" | "reference" | "isolated" | "interrupted" | "void" | "notStarted"
>;

export function verdictText(verdict: Verdict): string {
  const { status, passed, total, reference, isolated } = verdict;
  if (verdict.interrupted) return "not graded yet";
  if (verdict.void) return "void: the code changed the tests' assertions";
  if (verdict.notStarted) return "not started";
  if (total === 0) return "could not run";
  const notes = [
    status === "error" && "then an error",
    reference && "reference solution",
    isolated && "on the reference's earlier files",
  ];
  return [`${passed} of ${total} passed`, ...notes].filter(Boolean).join(", ");
}

export function stageLine(
  stage: Verdict & Pick<GradedStage, "number" | "title" | "points" | "maxPoints">,
  options: TextOptions = {},
  width = 0,
): string {
  const { colours = plain } = options;
  const label = colours.bold(stageLabel(stage).padEnd(width));
  const points = colours.dim(`${stage.points}/${stage.maxPoints} points`);
  return `${mark(stage.status === "passed", options)} ${label}  ${verdictText(stage).padEnd(15)}  ${points}`;
}

export function provenanceText({
  course,
  seed,
  codeHash,
}: Pick<GradeReport, "course" | "seed" | "codeHash">): string {
  return `${course.title} ${course.version}, seed ${seed}\nCode hash ${codeHash}`;
}

export function totalsText({
  stages,
  points,
  maxPoints,
}: {
  stages: Verdict[];
  points: number;
  maxPoints: number;
}): string {
  const passed = stages.filter(({ status }) => status === "passed").length;
  return `${passed} of ${countOf(stages.length, "stage")} complete, ${points} of ${maxPoints} points`;
}

export function reportText(report: GradeReport, options: TextOptions = {}): string {
  const { colours = plain, everyFailure } = options;
  const width = Math.max(...report.stages.map((stage) => stageLabel(stage).length));
  const unfinished = report.stages.filter(({ status }) => status !== "passed");
  // Later stages get one line for a cause that the learner could not guess from the table.
  const details = (stage: GradedStage): string => {
    if (stage.status === "passed" || (stage.notStarted && stage !== unfinished[0])) return "";
    if (everyFailure || stage === unfinished[0]) return `\n\n${stageText(stage, options)}\n`;
    const blocker =
      stage.blockedBy && `Needs stage ${stageLabel(stage.blockedBy)}, which is unfinished.`;
    if (blocker) return `\n${indent(colours.dim(blocker), 2)}`;
    return stage.error ? `\n${indent(colours.dim(excerpt(stage.error.message)), 2)}` : "";
  };
  const lines = report.refusal
    ? [`${mark(false, options)} Not graded. ${printableLine(report.refusal)}`]
    : report.stages.map((stage) => stageLine(stage, options, width) + details(stage));
  const notes = (report.notes ?? []).map((note) => `${colours.yellow("!")} ${printableLine(note)}`);
  const totals = totalsText(report);
  const { certifiedParts = [], firstReleaseHash } = report;
  const footer = [provenanceText(report)];
  if (certifiedParts.length > 0) {
    if (firstReleaseHash) footer.push(`Without the parts added later ${firstReleaseHash}`);
    footer.push(`Parts that earn a certificate: ${certifiedParts.join(", ")}`);
  }
  return `${[...notes, ...lines].join("\n").trimEnd()}\n\n${colours.bold(totals)}\n${colours.dim(footer.join("\n"))}\n`;
}

export function typeErrorsText(
  errors: TypeErrorReport[],
  { colours = plain, everyFailure }: TextOptions = {},
): string {
  if (errors.length === 0) return colours.dim("No type errors.");
  const lines = errors.slice(0, everyFailure ? undefined : 3).map(({ file, line, message }) => {
    const place = colours.cyan(printableLine(`${file}:${line}`));
    return indent(`${place} ${excerpt(message)}`, 2);
  });
  return [colours.yellow(countOf(errors.length, "type error")), ...lines].join("\n");
}

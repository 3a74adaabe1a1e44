import { stripVTControlCharacters } from "node:util";
import colours from "picocolors";
import { type Course, lessonPath, type Stage } from "../../course/course.ts";
import { blockerText } from "../../grading/formats/advice-text.ts";
import { printableLine } from "../../grading/formats/printable.ts";
import { stageLabel, stageText, typeErrorsText, verdictText } from "../../grading/formats/text.ts";
import type { TextOptions } from "../../grading/formats/text-options.ts";
import type { TypeErrorReport } from "../../grading/type-errors.ts";
import type { StageReport, TestResult } from "../../harness/report.ts";
import type { SlowRun, WatchListener, WatchVerdict } from "./loop.ts";

export interface WatchView extends WatchListener {
  onTypes(errors: TypeErrorReport[]): void;
  /** Shows hints or the list of stages, until the next run. */
  show(text: string): void;
  close(): void;
}

export function stageList(course: Course, reports: ReadonlyMap<string, StageReport>): string {
  const width = Math.max(...course.stages.map((stage) => stageLabel(stage).length));
  const lines = course.stages.map((stage) => {
    const report = reports.get(stage.id);
    const label = stageLabel(stage).padEnd(width);
    if (!report) return colours.dim(`· ${label}  not run`);
    const mark = report.status === "passed" ? colours.green("✓") : colours.red("✗");
    return `${mark} ${label}  ${verdictText(report)}`;
  });
  return [...lines, colours.dim("\nSave a file of any stage to move to that stage.")].join("\n");
}

const logEverySeconds = 5;

function progressText({ stage, seconds, report }: SlowRun): string {
  const tests = report?.tests ?? [];
  const index = tests.findIndex(({ status }) => status === "not-run");
  const test = tests[index];
  const between = report ? "finishing" : "loading your code";
  const doing = test ? `test ${index + 1} of ${tests.length}: ${test.title}` : between;
  return `${stage.id} for ${seconds} s, ${printableLine(doing)}`;
}

function earlyText({ status, title, message = "" }: TestResult): string {
  const name = printableLine(title);
  if (status === "passed") return `${colours.green("✓")} First look: "${name}" passes now.`;
  const [cause = ""] = message.split("\n");
  return `${colours.red("✗")} First look: "${name}" still fails.\n  ${printableLine(cause)}`;
}

/** For a pipe or a log. The lines that start "verdict", "types" and "ready" are for programs. */
export function logView(course: Course, everyStage: boolean, style: TextOptions): WatchView {
  return {
    onRunning: ({ id }) => console.error(`running ${id}`),
    onSlow(run) {
      if (run.seconds % logEverySeconds === 0) console.error(`still running ${progressText(run)}`);
    },
    onEarlyResult: ({ status, name }) => console.error(`early ${status} ${printableLine(name)}`),
    onVerdict({ report, files, next }) {
      console.log(`verdict ${report.id} ${report.status} ${report.passed}/${report.total}`);
      if (report.status !== "passed") {
        console.log(`Read ${lessonPath(report)}\n${stageText(report, { ...style, files })}`);
      } else if (everyStage && !next) console.log(`All ${course.stages.length} stages pass.`);
    },
    onBlocked: ({ report }) => console.log(blockerText(report, style)),
    onReady: () => console.log("ready"),
    onTypes: (errors) => console.log(`types ${errors.length}\n${typeErrorsText(errors)}`),
    show: (text) => console.log(text),
    close: () => undefined,
  };
}

const keys = Object.entries({ h: "hint", r: "re-run", l: "list", q: "quit" })
  .map(([key, action]) => `${colours.bold(key)} ${colours.dim(action)}`)
  .join("   ");

function verdictBlock({ stage, report, files }: WatchVerdict, style: TextOptions): string {
  const passed = report.status === "passed";
  const paint = passed ? colours.green : colours.red;
  const heading = `${colours.bold(stageLabel(stage))}  ${paint(verdictText(report))}`;
  const edit = colours.dim(`Read ${lessonPath(stage)}\nEdit ${stage.files.join(", ")}`);
  return `${heading}\n${edit}\n\n${stageText(report, { ...style, colours, files })}`;
}

/** The whole lines of `text` that fit in `rows` rows of the terminal. */
function fit(text: string, rows: number): string {
  const lines = text.split("\n");
  let used = 0;
  const overflow = lines.findIndex((line) => (used += heightOf(line)) > rows);
  if (overflow < 0) return text;
  const kept = lines.slice(0, Math.max(overflow - 1, 0));
  return [...kept, colours.reset("") + colours.dim("… a taller window shows more")].join("\n");
}

function heightOf(text: string): number {
  const columns = process.stdout.columns || 80;
  return stripVTControlCharacters(text)
    .split("\n")
    .reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / columns)), 0);
}

/** One screen, redrawn in place: the verdict, then type errors, then the keys. */
export function screenView(
  course: Course,
  finished: string | undefined,
  style: TextOptions,
  notice = "",
): WatchView {
  const state = { news: "", verdict: "", types: "", running: "" };
  let panel: string | undefined;
  let movedOn = false;

  function draw(): void {
    const join = (...blocks: string[]): string => blocks.filter(Boolean).join("\n\n");
    const footer = join(panel ? "" : state.types, `${keys}   ${state.running}`);
    const room = (process.stdout.rows || 24) - heightOf(footer) - 1;
    // Hints are never cut: in a short window they scroll, and the newest is last.
    const body =
      panel ?? fit(join(notice && colours.yellow(notice), state.news, state.verdict), room);
    process.stdout.write(`\x1b[H\x1b[J${join(body, footer)}`);
  }

  // What was on the terminal moves up into its history, and is not lost.
  process.stdout.write("\n".repeat(process.stdout.rows));
  process.stdout.on("resize", draw);
  return {
    onRunning(stage: Stage) {
      if (!movedOn) state.news = "";
      movedOn = false;
      panel = undefined;
      state.types = "";
      state.running = colours.yellow(`Running ${stage.id}…`);
      draw();
    },
    onSlow(run) {
      state.running = colours.yellow(`Running ${progressText(run)}`);
      if (!panel) draw();
    },
    onEarlyResult(test) {
      state.verdict = earlyText(test);
      draw();
    },
    onVerdict(verdict) {
      const { stage, report, next } = verdict;
      movedOn = next !== undefined;
      if (next) {
        state.news = colours.green(`✓ ${stageLabel(stage)} passes. On to stage ${next.number}.`);
      } else if (report.status === "passed" && finished) {
        state.news = `${colours.green(`✓ All ${course.stages.length} stages pass.`)}\n${finished}`;
      }
      state.verdict = next ? "" : verdictBlock(verdict, style);
      state.running = "";
      draw();
    },
    onBlocked(verdict) {
      state.verdict = verdictBlock(verdict, style);
      draw();
    },
    onReady: () => undefined,
    onTypes(errors) {
      state.types = typeErrorsText(errors, { colours });
      draw();
    },
    show(text) {
      panel = text ? `${text}\n${colours.dim("Press any other key to go back.")}` : undefined;
      draw();
    },
    close() {
      process.stdout.off("resize", draw).write("\n");
    },
  };
}

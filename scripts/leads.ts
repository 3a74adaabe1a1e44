// Measures the failures: for how many wrong solutions does the first one lead to the mistake?
import { parse } from "@babel/parser";
import { getOuterBindingIdentifiers } from "@babel/types";
import { type Case, filesAfter, listCases } from "../src/check/cases.ts";
import { inBatches, patientJob, runInOneSandbox } from "../src/check/run-cases.ts";
import { findStage } from "../src/course/course.ts";
import { findAll, readTasks } from "../src/course/lesson.ts";
import { loadCourse } from "../src/course/load.ts";
import { packageRoot } from "../src/course/package-root.ts";
import { failureText } from "../src/grading/formats/text.ts";
import type { SourceLocation, StageReport, TestResult } from "../src/harness/report.ts";

/** From the most direct. A failure counts under the first that holds. */
const leads = ["line", "export", "task", "one step away", "none"] as const;

/** A statement at the top of a file, such as a function. */
interface Declaration {
  file: string;
  names: string[];
  text: string;
  firstLine: number;
  lastLine: number;
}

const course = loadCourse(packageRoot);

function declarationsIn(file: string, source = ""): Declaration[] {
  const { body } = parse(source, { sourceType: "module", plugins: ["typescript"] }).program;
  return body
    .filter(({ type }) => type !== "ImportDeclaration")
    .map((node) => ({
      file,
      names: Object.keys(getOuterBindingIdentifiers(node)),
      text: source.slice(node.start!, node.end!),
      firstLine: node.loc!.start.line,
      lastLine: node.loc!.end.line,
    }));
}

const mentions = (text: string, { names }: Declaration): boolean =>
  names.some((name) => new RegExp(`\\b${name}\\b`).test(text));

const holds = ({ file, firstLine, lastLine }: Declaration, at?: SourceLocation): boolean =>
  at?.file === file && at.line >= firstLine && at.line <= lastLine;

/** The task's words in the lesson name it, or the starter has the task's TODO in it. */
function taskCovers({ stage }: Case, task: number | undefined, declaration: Declaration): boolean {
  const set = readTasks(packageRoot, stage.id).find(({ number }) => number === task);
  const code = (set?.text ?? []).flatMap((node) => findAll(node, "inlineCode"));
  const { file, names } = declaration;
  const starter = declarationsIn(file, course.starters[file]).find((it) =>
    it.names.some((name) => names.includes(name)),
  );
  return (
    mentions(code.map(({ value }) => value).join(), declaration) ||
    !!starter?.text.includes(`TODO(task ${task})`)
  );
}

function leadOf(wrong: Case, failure: Partial<TestResult>): (typeof leads)[number] {
  const { stage, files } = wrong;
  const solution = filesAfter(course, stage);
  const all = stage.files.flatMap((file) => declarationsIn(file, files[file]));
  const right = stage.files.flatMap((file) => declarationsIn(file, solution[file]));
  const edited = all.filter(({ text }) => !right.some((it) => it.text === text));
  const callers = all.filter(({ text }) => edited.some((it) => mentions(text, it)));

  const { location, thrown, uses = [], task } = failure;
  const byLine = (it: Declaration): boolean => holds(it, location ?? thrown?.location);
  const byExport = (it: Declaration): boolean => uses.some((used) => holds(it, used));
  const byTask = (it: Declaration): boolean => taskCovers(wrong, task, it);
  if (edited.some(byLine)) return "line";
  if (edited.some(byExport)) return "export";
  if (edited.some(byTask)) return "task";
  return callers.some((it) => byLine(it) || byExport(it) || byTask(it)) ? "one step away" : "none";
}

const firstFailure = ({ tests, error }: StageReport): Partial<TestResult> =>
  tests.find(({ status }) => status === "failed") ?? error ?? {};

const names = process.argv.slice(2);
const stages = names.length > 0 ? names.map((name) => findStage(course, name)) : course.stages;
const batches = stages.flatMap((stage) =>
  inBatches(listCases(packageRoot, course, stage, "wrong")),
);
const results = await Promise.all(
  batches.map(async (batch) => {
    const reports = await runInOneSandbox(
      batch.map(({ stage, files }) => ({ ...patientJob(course, stage, files), bail: true })),
    );
    return batch.map((wrong, index) => {
      const failure = firstFailure(reports[index]!);
      const lead = leadOf(wrong, failure);
      if (lead === "one step away" || lead === "none") {
        const text = failureText(failure, { files: wrong.files });
        console.log(`${wrong.stage.id}, ${wrong.label}: ${lead}\n${failure.name}\n${text}\n`);
      }
      return lead;
    });
  }),
);
const found = results.flat();
for (const lead of leads) {
  const count = found.filter((it) => it === lead).length;
  console.log(
    `${lead}: ${count} of ${found.length} (${((100 * count) / found.length).toFixed(1)}%)`,
  );
}

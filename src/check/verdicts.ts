import { readTasks } from "../course/lesson.ts";
import type { StageReport } from "../harness/report.ts";
import type { Case } from "./cases.ts";
import type { Problem } from "./problem.ts";

function taskMismatches(root: string, { stage }: Case, { tests }: StageReport): string[] {
  const set = readTasks(root, stage.id).map(({ number }) => number);
  const tested = [...new Set(tests.map(({ task }) => task))];
  const names = tests.map(({ name }) => name);
  const repeated = names.filter((name, index) => names.indexOf(name) !== index);
  const messages = repeated.map((name) => `Two tests are called "${name}". Rename one.`);
  if (set.join() !== tested.join()) {
    messages.push(
      `The lesson sets tasks ${set.join(", ")}, but the tests' groups are for ` +
        `${tested.join(", ")}. Put each test in a describe("Task N: title").`,
    );
  }
  return messages;
}

function surprises({ kind, label }: Case, { tests, status, error }: StageReport): string[] {
  const failed = tests.filter((test) => test.status === "failed");
  if (kind === "wrong") {
    if (status === "passed") return [`No test fails on ${label}. Add one that does.`];
    return failed.length > 0 ? [] : [`No test ran on ${label}: ${error?.message}`];
  }
  if (error) return [`The run on ${label} did not finish: ${error.message}`];
  return kind === "starters"
    ? tests
        .filter((test) => test.status === "passed")
        .map(({ name }) => `"${name}" passes on the starter. Make it need the learner's work.`)
    : failed.map(({ name, message }) => `"${name}" fails on ${label}: ${message}`);
}

/** Where a report is not what its case must get. */
export function verdictProblems(root: string, subject: Case, report: StageReport): Problem[] {
  const grouping =
    subject.kind === "solutions" && !report.error ? taskMismatches(root, subject, report) : [];
  return [
    ...surprises(subject, report).map((message) => ({ file: subject.source, message })),
    ...grouping.map((message) => ({ file: subject.stage.testFile, message })),
  ];
}

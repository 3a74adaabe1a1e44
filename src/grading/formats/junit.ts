import type { TestResult } from "../../harness/report.ts";
import type { GradedStage, GradeReport } from "../report.ts";
import { markup, type Markup } from "./markup.ts";
import { failureText } from "./text.ts";

function testCase(stage: GradedStage, test: TestResult): Markup {
  const outcomes = {
    passed: markup``,
    failed: markup`<failure message="${test.message}">${failureText(test)}</failure>`,
    "not-run": markup`<failure message="This test did not run."/>`,
  };
  return markup`
    <testcase classname="${stage.id}" name="${test.name}">${outcomes[test.status]}</testcase>`;
}

/** A run that could not finish is a test case of its own, so that no reader shows it as green. */
function errorCase({ id, error }: GradedStage): Markup | undefined {
  if (!error) return undefined;
  return markup`
    <testcase classname="${id}" name="The run finishes"><error message="${error.message}">${failureText(error)}</error></testcase>`;
}

function counts(stages: GradedStage[]): Markup {
  const tests = stages.flatMap((stage) => stage.tests);
  const failures = tests.filter(({ status }) => status !== "passed").length;
  const errors = stages.filter(({ error }) => error).length;
  const seconds = stages.reduce((sum, { durationMs }) => sum + durationMs, 0) / 1000;
  return markup`tests="${tests.length + errors}" failures="${failures}" errors="${errors}" time="${seconds.toFixed(3)}"`;
}

export function junitXml({ course, seed, codeHash, stages }: GradeReport): string {
  const suites = stages.map((stage) => {
    const properties = { courseVersion: course.version, seed, codeHash, points: stage.points };
    const tags = Object.entries(properties).map(
      ([name, value]) => markup`<property name="${name}" value="${value}"/>`,
    );
    return markup`
  <testsuite name="${stage.id}" ${counts([stage])}>
    <properties>${tags}</properties>${stage.tests.map((test) => testCase(stage, test))}${errorCase(stage)}
  </testsuite>`;
  });
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="${course.title}" ${counts(stages)}>${suites}
</testsuites>
`.source;
}

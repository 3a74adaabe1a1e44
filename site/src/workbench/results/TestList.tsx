import type { JSX } from "preact";
import type { Files } from "#engine/course";
import type { SourceLocation, TestResult } from "#engine/judging";
import { Icon } from "../../components/Icon.tsx";
import type { Bench } from "../bench.ts";
import { FailureDetails, Printed } from "./FailureDetails.tsx";
import { showNextHint } from "../lesson-links.ts";

const marks = {
  passed: { icon: "check", label: "Passed:" },
  failed: { icon: "cross", label: "Failed:" },
  "not-run": { icon: "pending", label: "Not run:" },
} as const;

export function Mark({ status }: Pick<TestResult, "status">): JSX.Element {
  return (
    <span class={`mark ${status}`}>
      <Icon name={marks[status].icon} />
      <span class="visually-hidden">{marks[status].label}</span>
    </span>
  );
}

/** Where a test is written. One whose title is put together at run time is found by its group. */
function locateTest(tests: Files, { title, group }: TestResult): SourceLocation | undefined {
  const [file, source] = Object.entries(tests).find(([, text]) => text.includes(group)) ?? [];
  if (!file || !source) return undefined;
  const groupAt = source.indexOf(group);
  const at = Math.max(groupAt, source.indexOf(title, groupAt));
  return { file, line: source.slice(0, at).split("\n").length };
}

function Failed({ bench, test }: { bench: Bench; test: TestResult }): JSX.Element {
  const { task } = test;
  const source = locateTest(bench.data.tests, test);
  return (
    <FailureDetails bench={bench} failure={test}>
      {task !== undefined && (
        <>
          <a class="button small" href={`#task-${task}`}>
            Read task {task}
          </a>
          <button class="button small" onClick={() => showNextHint(task)}>
            Show a hint
          </button>
        </>
      )}
      {source && (
        <button class="button quiet small" onClick={() => bench.showLocation(source)}>
          Read the test
        </button>
      )}
    </FailureDetails>
  );
}

function TestRow({
  bench,
  test,
  open,
}: {
  bench: Bench;
  test: TestResult;
  open: boolean;
}): JSX.Element {
  const failed = test.status === "failed";
  const heading = (
    <>
      <Mark status={test.status} />
      <span class="grow">{test.name.slice(test.group ? `${test.group} > `.length : 0)}</span>
      {test.output && <span class="chip">Output</span>}
    </>
  );
  if (!failed && !test.output) return <p class="test-line">{heading}</p>;
  return (
    <details open={open}>
      <summary class="test-line">{heading}</summary>
      <div class="test-details">
        {failed && <Failed bench={bench} test={test} />}
        <Printed title="Output" text={test.output} />
      </div>
    </details>
  );
}

export function EarlyResult({ bench, test }: { bench: Bench; test: TestResult }): JSX.Element {
  return (
    <div class="early-result" data-status={test.status}>
      <p class="results-intro muted">A first look at the test that failed. The rest are running.</p>
      <TestRow bench={bench} test={test} open />
    </div>
  );
}

/** The tests by task. The first failure is open, since that is the one to work on. */
export function TestList({ bench, tests }: { bench: Bench; tests: TestResult[] }): JSX.Element {
  const firstFailure = tests.find(({ status }) => status === "failed");
  const groups = [...new Set(tests.map(({ group }) => group))];
  return (
    <>
      {groups.map((group) => {
        const own = tests.filter((test) => test.group === group);
        const passed = own.filter(({ status }) => status === "passed").length;
        const failed = own.some(({ status }) => status === "failed");
        return (
          <details key={group} class="test-group" open={group === firstFailure?.group}>
            <summary class="test-line">
              <Mark status={failed ? "failed" : passed === own.length ? "passed" : "not-run"} />
              <b class="grow">{group || "Other tests"}</b>
              <span class="tally">
                {passed}/{own.length}
              </span>
            </summary>
            <ul class="plain-list">
              {own.map((test) => (
                <li class={test === firstFailure ? "first-failure" : undefined}>
                  <TestRow bench={bench} test={test} open={test === firstFailure} />
                </li>
              ))}
            </ul>
          </details>
        );
      })}
    </>
  );
}

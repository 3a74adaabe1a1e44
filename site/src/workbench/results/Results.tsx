import type { JSX } from "preact";
import type { StageReport } from "#engine/judging";
import { LazyCauses } from "../../advice/LazyCauses.tsx";
import { Icon } from "../../components/Icon.tsx";
import { listOf, twoDigits } from "../../lib/words.ts";
import { describeProgress, passingTasks, progressOf } from "../../saves/progress.ts";
import type { Bench } from "../bench.ts";
import type { NoVerdict, Runner } from "../runner.ts";
import { FailureDetails, Printed } from "./FailureDetails.tsx";
import { EarlyResult, Mark, TestList } from "./TestList.tsx";

/** Where a learner goes after this stage. */
export interface Onward {
  label: string;
  title: string;
  url: string;
}

interface Props {
  bench: Bench;
  runner: Runner;
  /** Absent where passing finishes nothing. */
  onward?: Onward;
}

function Passed({
  bench,
  onward,
  report,
}: Required<Omit<Props, "runner">> & { report: StageReport }): JSX.Element {
  const { number, concepts } = bench.data.stage;
  return (
    <div class="passed-card notice good">
      <span class="seal" aria-hidden="true">
        {Array.from({ length: 12 }, (_, index) => (
          <i style={{ "--turn": `${index * 30}deg` }} />
        ))}
        <Icon name="check" />
      </span>
      <div class="explanation">
        <h2>Stage {twoDigits(number)} is done</h2>
        <p>
          {report.reference
            ? "This is the course's solution. Write your own to have it count towards the certificate."
            : `Ideas that you used: ${listOf(concepts)}.`}
        </p>
      </div>
      <a class="button primary" href={onward.url} title={onward.title}>
        {onward.label}
        <Icon name="next" />
      </a>
    </div>
  );
}

function BeforeFirstRun({ bench }: Pick<Props, "bench">): JSX.Element {
  const progress = progressOf(bench.data.stage.id);
  const passed = passingTasks(bench.data.stage.id);
  return (
    <>
      <p class="results-intro muted">
        {progress?.total
          ? `Last time: ${describeProgress(progress).toLowerCase()}. Run the tests to see where you are.`
          : "Run the tests whenever you like."}
        {!progress?.total &&
          bench.data.tasks[0] &&
          " They start red, and each failure says what to do next."}
      </p>
      {bench.data.tasks.map(({ number, title }) => (
        <a key={number} class="test-line" href={`#task-${number}`}>
          <Mark status={passed.includes(number) ? "passed" : "not-run"} />
          Task {number}: {title}
        </a>
      ))}
    </>
  );
}

function CouldNotTell({ lack, onRun }: { lack: NoVerdict; onRun(): void }): JSX.Element {
  return (
    <>
      <div class="no-verdict notice row" role="alert">
        <div class="explanation">
          <p>
            <b>
              {lack.stopped ? "The run was stopped." : "Could not tell whether your code passes."}
            </b>{" "}
            Your progress is as it was.
          </p>
          {!lack.stopped && <p class="muted">{lack.reason}</p>}
        </div>
        <button class="button" onClick={onRun}>
          Run again
        </button>
      </div>
      <Printed title="Output" text={lack.output} />
    </>
  );
}

export function Results({ bench, runner, onward }: Props): JSX.Element {
  const lack = runner.noVerdict.value;
  if (lack) return <CouldNotTell lack={lack} onRun={runner.run} />;
  if (runner.early.value) return <EarlyResult bench={bench} test={runner.early.value} />;
  const report = runner.report.value;
  if (!report) return <BeforeFirstRun bench={bench} />;
  const settled = !runner.running.value;
  if (settled && report.status === "passed" && runner.outdated.value) {
    return (
      <>
        <p class="results-intro muted">
          The last run passed, but the code has changed since. Run the tests to check this version.
        </p>
        <Printed title="Output" text={report.output} />
      </>
    );
  }
  return (
    <>
      {settled && onward && report.status === "passed" && (
        <Passed bench={bench} onward={onward} report={report} />
      )}
      {settled && report.status !== "passed" && <LazyCauses bench={bench} report={report} />}
      {settled && report.error && (
        <div class="run-error notice bad" role="alert">
          <FailureDetails bench={bench} failure={report.error} />
        </div>
      )}
      <Printed title="Output" text={report.output} />
      <TestList bench={bench} tests={report.tests} />
    </>
  );
}

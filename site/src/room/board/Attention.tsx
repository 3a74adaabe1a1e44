// The board's side column: who and what needs the instructor.
import type { ComponentChildren, JSX } from "preact";
import type { Board, BoardLearner, FailingTest } from "#engine/room";
import { type BoardStage, describeRun, minutes, stageLabel, titleOf } from "./view.ts";

interface QueueProps {
  title: string;
  empty: string;
  /** The wait that puts a learner in this queue. */
  wait: "handMs" | "stuckMs";
  stages: BoardStage[];
  learners: BoardLearner[];
  action?(learner: BoardLearner): ComponentChildren;
}

const queueLength = 3;

/** The longest waits first. The rest fold away, so that the column fits a projector. */
export function Queue({ title, empty, wait, stages, learners, action }: QueueProps): JSX.Element {
  const waiting = learners
    .flatMap((learner) => (learner[wait] === undefined ? [] : [{ learner, ms: learner[wait] }]))
    .sort((a, b) => b.ms - a.ms);
  const rows = waiting.map(({ learner, ms }) => (
    <li key={learner.seat}>
      <div class="grow">
        <bdi>{learner.name}</bdi>
        <p>
          {stageLabel(stages, learner.stageId)} · {describeRun(learner)}
          {learner.away && " · laptop not answering"}
        </p>
      </div>
      <b>{minutes(ms)}</b>
      {action?.(learner)}
      {learner.firstFailure && <p class="failure">{titleOf(learner.firstFailure)}</p>}
    </li>
  ));
  return (
    <section class="board-card" aria-label={title}>
      <h2>{title}</h2>
      {rows.length === 0 ? (
        <p class="muted">{empty}</p>
      ) : (
        <ol class="plain-list">{rows.slice(0, queueLength)}</ol>
      )}
      {rows.length > queueLength && (
        <details>
          <summary>{rows.length - queueLength} more</summary>
          <ol class="plain-list">{rows.slice(queueLength)}</ol>
        </details>
      )}
    </section>
  );
}

export function Failures({ board, stages }: { board: Board; stages: BoardStage[] }): JSX.Element {
  const row = ({ stageId, name }: FailingTest, count: number): JSX.Element => (
    <li key={stageId + name}>
      <b class="count">{count}</b>
      <div class="grow">
        <span>{titleOf(name)}</span>
        <p>{[stageLabel(stages, stageId), ...name.split(" > ").slice(0, -1)].join(" · ")}</p>
      </div>
    </li>
  );
  const { mostFailed, firstFailures } = board;
  return (
    <>
      <section class="board-card" aria-label="Most failed">
        <h2>Most failed</h2>
        {mostFailed ? (
          <ol class="plain-list">{row(mostFailed, mostFailed.failing)}</ol>
        ) : (
          <p class="muted">No test is failing.</p>
        )}
      </section>
      {firstFailures.length > 0 && (
        <section class="board-card" aria-label="Where people stop">
          <h2>Where people stop</h2>
          <ol class="plain-list">{firstFailures.map((test) => row(test, test.first))}</ol>
        </section>
      )}
    </>
  );
}

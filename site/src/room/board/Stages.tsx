import type { JSX } from "preact";
import type { BoardLearner } from "#engine/room";
import { twoDigits } from "../../lib/words.ts";
import { type BoardStage, describeRun, standingOf, standings } from "./view.ts";

interface Props {
  stages: BoardStage[];
  learners: BoardLearner[];
  /** Dots in place of names. */
  compact: boolean;
}

function Learner({ learner }: { learner: BoardLearner }): JSX.Element {
  const { name, run } = learner;
  const standing = standingOf(learner);
  const details = `${standings[standing]}, ${describeRun(learner)}`;
  const share = run?.total ? Math.round((100 * run.passed) / run.total) : 0;
  return (
    <li
      class={`learner ${standing}`}
      title={`${name}: ${details}`}
      style={{ "--done": `${share}%` }}
    >
      <bdi>{name}</bdi>
      <span class="visually-hidden">: {details}</span>
    </li>
  );
}

/** Who is on which stage. Stages with nobody on them are left out. */
export function Stages({ stages, learners, compact }: Props): JSX.Element {
  const stageOf = ({ stageId }: BoardLearner): BoardStage | undefined =>
    stages.find(({ id }) => id === stageId);
  const rows = [undefined, ...stages]
    .map((stage) => ({ stage, here: learners.filter((learner) => stageOf(learner) === stage) }))
    .filter(({ here }) => here.length > 0);
  return (
    <section class={compact ? "board-stages compact" : "board-stages"} aria-label="Stages">
      {rows.map(({ stage, here }) => (
        <section key={stage?.id ?? ""} class="board-stage">
          <h2>
            {stage && <span class="number">{twoDigits(stage.number)}</span>}
            <span class="grow">{stage?.title ?? "Not on a stage yet"}</span>
            <span class="count">{here.length}</span>
          </h2>
          <ul class="plain-list">
            {here.map((learner) => (
              <Learner key={learner.seat} learner={learner} />
            ))}
          </ul>
        </section>
      ))}
    </section>
  );
}

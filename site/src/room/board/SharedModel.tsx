import type { JSX } from "preact";
import type { BoardLearner, BoardModel } from "#engine/room";

interface Props {
  model: BoardModel;
  learners: BoardLearner[];
  disabled: boolean;
  onSwitch(on: boolean): void;
}

const figure = (count: number): string => count.toLocaleString("en");

function nameOf(seats: number[], learners: BoardLearner[]): string {
  const first = learners.find(({ seat }) => seat === seats[0])?.name ?? "Not joined";
  return seats.length > 1 ? `${first} and ${seats.length - 1} more` : first;
}

export function SharedModel({ model, learners, disabled, onSwitch }: Props): JSX.Element {
  const { on, code, models, running, totals, hour, problem, learnersPerAddress } = model;
  const crowd = Math.max(0, ...hour.heaviest.map(({ seats }) => seats.length));
  return (
    <section class="board-card board-model" aria-label="Shared model">
      <div>
        <h2>
          Shared model <span class={on ? "chip good" : "chip bad"}>{on ? "On" : "Off"}</span>
        </h2>
        <p class="muted">{models.join(", ")}</p>
      </div>
      <p>
        <span class="muted">The room's code</span> <b class="code">{code}</b>
      </p>
      <div class="use">
        <p>
          <b>{figure(hour.tokens)}</b> of {figure(hour.allowed)} tokens, renewed in{" "}
          {Math.ceil(hour.renewsInMs / 60_000)} min
        </p>
        <progress aria-label="This hour's tokens" value={hour.tokens} max={hour.allowed} />
        <p class="muted">
          Running: {running} · Calls: {figure(totals.calls)} · Over a limit:{" "}
          {figure(totals.refused)} · Tokens in all: {figure(totals.tokens)}
        </p>
      </div>
      {hour.heaviest.length > 0 && (
        <ol class="plain-list" aria-label="Most tokens this hour">
          {hour.heaviest.map(({ seats, tokens }) => (
            <li>
              <bdi>{nameOf(seats, learners)}</bdi> {figure(tokens)}
            </li>
          ))}
        </ol>
      )}
      {/* A double click would undo itself. */}
      <button
        class="button"
        disabled={disabled}
        onClick={({ detail }) => detail < 2 && onSwitch(!on)}
      >
        {on ? "Switch off" : "Switch on"}
      </button>
      {problem && <p class="notice bad">The last call failed. {problem}</p>}
      {crowd > learnersPerAddress && (
        <p class="notice warn">
          {crowd} learners have one network address, and so share its limits. If they are behind a
          router, start the server with <code>--share-limit learners-per-address={crowd}</code>.
        </p>
      )}
    </section>
  );
}

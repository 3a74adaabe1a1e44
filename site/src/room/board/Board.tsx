import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { renderSVG } from "uqr";
import { type BoardLearner, timing } from "#engine/room";
import { Failures, Queue } from "./Attention.tsx";
import { useChoice } from "./choices.ts";
import { Column } from "./Column.tsx";
import { openFeed } from "./feed.ts";
import { SharedModel } from "./SharedModel.tsx";
import { Stages } from "./Stages.tsx";
import { type BoardStage, minutes, standingOf, standings } from "./view.ts";

/** Beyond this, names are too small for the back of a room. */
const mostNames = 60;

function Invitation({ address, large }: { address: string; large: boolean }): JSX.Element {
  const code = useMemo(
    () => `data:image/svg+xml,${encodeURIComponent(renderSVG(address, { border: 2 }))}`,
    [address],
  );
  return (
    <div class={large ? "invitation large" : "invitation"}>
      <p>
        Open <b>{address.replace(/\/$/, "")}</b> and press “Join the room”
      </p>
      <img src={code} alt="A QR code of that address" />
    </div>
  );
}

function Totals({ learners }: { learners: BoardLearner[] }): JSX.Element {
  const counts = (standing: string): number =>
    // A learner can be stuck and have a hand up.
    learners.filter((learner) =>
      standing === "stuck" ? learner.stuckMs !== undefined : standingOf(learner) === standing,
    ).length;
  return (
    <dl class="board-totals">
      {Object.entries(standings).map(([standing, label]) => (
        <div key={standing} class={standing}>
          <dt>{label}</dt>
          <dd>{counts(standing)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Refused(): JSX.Element {
  return (
    <div class="board-message">
      <h1>The board needs its link</h1>
      <p>
        Run <code>node bin/workshop.js serve --host --room</code>, and open the link that it prints.
        The link is new each time that the server starts.
      </p>
    </div>
  );
}

function OutOfDate({ heardAt }: { heardAt: number }): JSX.Element {
  const time = new Date(heardAt).toLocaleTimeString("en-GB");
  return (
    <p class="notice bad" role="alert">
      <b>The server is not answering, so this board is out of date.</b> It shows the room as it was
      at {time}. Reconnecting…
    </p>
  );
}

function DownloadReminder(): JSX.Element {
  return (
    <p class="board-reminder">
      <b>Before the room closes:</b> everyone presses <b>More → Download the workspace</b>. Work is
      saved under this address, and is out of reach once the server stops.
    </p>
  );
}

export function Board({ stages }: { stages: BoardStage[] }): JSX.Element {
  const feed = useMemo(openFeed, []);
  const [anonymous = false, setAnonymous] = useChoice("hide-names");
  const [dots, setDots] = useChoice("dots");
  const board = feed.board.value;
  if (feed.state.value === "refused") return <Refused />;
  const stale = feed.state.value === "silent";
  if (!board) {
    const message = stale ? "The server is not answering. Reconnecting…" : "Connecting…";
    return <h1 class="board-message">{message}</h1>;
  }

  const learners = board.learners.map((learner) =>
    anonymous ? { ...learner, name: `No. ${learner.seat}` } : learner,
  );
  const compact = dots ?? learners.length > mostNames;
  const present = learners.filter((learner) => standingOf(learner) !== "away");
  const lowerButton = ({ seat, name }: BoardLearner): JSX.Element => (
    <button
      class="button small"
      aria-label={`Lower the hand of ${name}`}
      disabled={stale}
      onClick={() => feed.lowerHand(seat)}
    >
      Lower
    </button>
  );

  return (
    <>
      {stale && <OutOfDate heardAt={feed.heardAt.value} />}
      <div class="board-top">
        <div>
          <h1>{present.length} in the room</h1>
          <div class="row">
            <label>
              <input
                type="checkbox"
                checked={anonymous}
                onChange={() => setAnonymous(!anonymous)}
              />{" "}
              Hide names
            </label>
            <label>
              <input type="checkbox" checked={compact} onChange={() => setDots(!compact)} /> Show as
              dots
            </label>
          </div>
        </div>
        <Totals learners={learners} />
        {learners.length > 0 && <Invitation address={board.address} large={false} />}
      </div>
      {board.model && (
        <SharedModel
          model={board.model}
          learners={learners}
          disabled={stale}
          onSwitch={feed.switchModel}
        />
      )}
      {learners.length === 0 ? (
        <Invitation address={board.address} large />
      ) : (
        <div class="board-columns">
          <Column name="who">
            <Stages stages={stages} learners={learners} compact={compact} />
          </Column>
          <Column name="queues">
            <Queue
              title="Raised hands"
              empty="No hand is up."
              wait="handMs"
              stages={stages}
              learners={learners}
              action={lowerButton}
            />
            <Queue
              title="Stuck"
              empty={`Nobody has gone ${minutes(timing.stuckAfterMs)} without progress.`}
              wait="stuckMs"
              stages={stages}
              learners={learners}
            />
          </Column>
          <Column name="failures">
            <Failures board={board} stages={stages} />
          </Column>
        </div>
      )}
      {learners.length > 0 && <DownloadReminder />}
    </>
  );
}

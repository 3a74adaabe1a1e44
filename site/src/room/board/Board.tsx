import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { renderSVG } from "uqr";
import type { BoardLearner } from "../../../../src/room/messages.ts";
import { timing } from "../../../../src/room/protocol.ts";
import { Failures, Queue } from "./Attention.tsx";
import { openFeed } from "./feed.ts";
import { Stages } from "./Stages.tsx";
import { type BoardStage, minutes, standingOf, standings } from "./view.ts";

/** Beyond this, names no longer fit one screen. */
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
        Run <code>workshop serve --host --room</code>, and open the link that it prints. The link is
        new each time that the server starts.
      </p>
    </div>
  );
}

export function Board({ stages }: { stages: BoardStage[] }): JSX.Element {
  const feed = useMemo(openFeed, []);
  const anonymous = useSignal(false);
  const dots = useSignal<boolean | undefined>(undefined);
  const board = feed.board.value;
  if (feed.state.value === "refused") return <Refused />;
  if (!board) return <h1 class="board-message">Connecting…</h1>;

  const learners = board.learners.map((learner) =>
    anonymous.value ? { ...learner, name: `No. ${learner.seat}` } : learner,
  );
  const compact = dots.value ?? learners.length > mostNames;
  const lowerButton = ({ seat, name }: BoardLearner): JSX.Element => (
    <button
      class="button small"
      aria-label={`Lower the hand of ${name}`}
      onClick={() => feed.lowerHand(seat)}
    >
      Lower
    </button>
  );

  return (
    <>
      {feed.state.value === "connecting" && (
        <p class="notice warn" role="alert">
          The server is not answering, so this board is out of date. Reconnecting…
        </p>
      )}
      <div class="board-top">
        <div>
          <h1>{learners.filter(({ away }) => !away).length} in the room</h1>
          <div class="row">
            <label>
              <input
                type="checkbox"
                checked={anonymous}
                onChange={() => (anonymous.value = !anonymous.value)}
              />{" "}
              Hide names
            </label>
            <label>
              <input type="checkbox" checked={compact} onChange={() => (dots.value = !compact)} />{" "}
              Show as dots
            </label>
          </div>
        </div>
        <Totals learners={learners} />
        {learners.length > 0 && <Invitation address={board.address} large={false} />}
      </div>
      {learners.length === 0 ? (
        <Invitation address={board.address} large />
      ) : (
        <div class="board-columns">
          <Stages stages={stages} learners={learners} compact={compact} />
          <div class="board-queues">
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
          </div>
          <Failures board={board} stages={stages} />
        </div>
      )}
    </>
  );
}

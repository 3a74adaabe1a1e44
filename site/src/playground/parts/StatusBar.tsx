import type { JSX, RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../components/Icon.tsx";
import type { Controller } from "../model/controller.ts";
import { Button } from "./Button.tsx";
import { Live } from "./Live.tsx";

const patienceMs = 15_000;

/** Any tab waits a moment for its turn, even with no other open. */
const turnMs = 1500;

interface OverdueProps {
  controller: Controller;
  afterMs: number;
  children: string;
}

/** A wait may be long for a good reason, so it is the learner who ends it. */
function Overdue({ controller, afterMs, children }: OverdueProps): JSX.Element | null {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), afterMs);
    return () => clearTimeout(timer);
  }, [afterMs]);
  if (!overdue) return null;
  return (
    <div class="pg-status warn" role="alert">
      <span class="grow">{children}</span>
      <Button look="small" onPress={controller.stop}>
        Stop it
      </Button>
    </div>
  );
}

interface Props {
  controller: Controller;
  root: RefObject<HTMLElement>;
}

export function StatusBar({ controller, root }: Props): JSX.Element {
  const { busy, doing, edited, outline, problem, question } = controller;
  const { InUse, byHand } = controller.live.value.find(({ picked }) => picked)?.picked?.way ?? {};
  const awaitsLearner = question.value || (byHand && controller.calling.value);
  // Before the worker's first pulse, the wait is for a download.
  const running = doing.value && controller.pulsing.value && !awaitsLearner;
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : root.current?.requestFullscreen());
  return (
    <>
      {InUse && <InUse controller={controller} />}
      {running && (
        <Overdue controller={controller} afterMs={patienceMs}>
          {controller.calling.value
            ? "Still waiting for the live service to answer. It may be slow, busy or stuck."
            : "Still going. If that is a surprise, look for a loop, or a promise that never settles."}
        </Overdue>
      )}
      {controller.waiting.value && (
        <Overdue controller={controller} afterMs={turnMs}>
          Waiting for a run in another tab to end.
        </Overdue>
      )}
      {controller.canUndoClear.value && !busy.value && (
        <div class="pg-status" role="alert">
          <span class="grow">Cleared. You can undo that until your next run, or a reload.</span>
          <Button look="small" onPress={() => void controller.undoClear()}>
            Undo
          </Button>
        </div>
      )}
      <div class="pg-status">
        <Live controller={controller} />
        <div class="pg-tools">
          {(edited.value || (problem.value && !outline.value)) && (
            <Button look="small" waiting={busy.value} onPress={controller.reload}>
              {edited.value ? "Load my edits" : "Try again"}
            </Button>
          )}
          <Button look="quiet small" onPress={() => void controller.clear()}>
            Clear stored data
          </Button>
          {document.fullscreenEnabled && (
            <button
              class="button quiet small"
              aria-label="Full screen"
              title="Full screen"
              onClick={toggleFullScreen}
            >
              <Icon name="expand" />
            </button>
          )}
        </div>
      </div>
    </>
  );
}

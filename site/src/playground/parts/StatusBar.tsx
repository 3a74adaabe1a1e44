import type { JSX, RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../components/Icon.tsx";
import type { Controller } from "../model/controller.ts";
import { Button } from "./Button.tsx";
import { Live } from "./Live.tsx";

const patienceMs = 15_000;

/** A run may be slow for a good reason, so it is the learner who ends it. */
function Overdue({ controller }: { controller: Controller }): JSX.Element | null {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), patienceMs);
    return () => clearTimeout(timer);
  }, []);
  if (!overdue) return null;
  return (
    <div class="pg-status warn" role="alert">
      <span class="grow">
        Still going. If that is a surprise, look for a loop, or a promise that never settles.
      </span>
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
  // Before the worker's first pulse, the wait is for a download.
  const running = doing.value && controller.pulsing.value && !question.value;
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : root.current?.requestFullscreen());
  return (
    <>
      {running && <Overdue controller={controller} />}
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

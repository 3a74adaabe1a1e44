import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Controller } from "../model/controller.ts";
import { ReplyForm } from "./ReplyForm.tsx";
import { RequestView } from "./RequestView.tsx";
import { type Turn, turns } from "./turns.ts";
import "./turn.css";

function OpenTurn({ turn, onStop }: { turn: Turn; onStop(): void }): JSX.Element {
  const request = useRef<HTMLDivElement>(null);
  const others = turns.value.length - 1;
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    // The focus is not taken from someone who has gone back to the editor.
    const wasHere = before === document.body || before?.closest(".pg");
    if (wasHere) request.current?.focus({ preventScroll: true });
    request.current?.scrollTo(0, request.current.scrollHeight);
    // By then the view is on show again, or the next request has taken the focus.
    return () =>
      void requestAnimationFrame(
        () => document.activeElement?.matches("body, .pg") && before?.focus(),
      );
  }, []);
  return (
    <section class="turn" aria-label="Your turn as the model">
      <h3>
        You are the model. This is all that you see.
        {others > 0 && <span class="chip">{others} more waiting</span>}
      </h3>
      <div ref={request} class="turn-request" role="group" aria-label="The request" tabIndex={0}>
        <RequestView request={turn.request} />
      </div>
      <ReplyForm turn={turn} onStop={onStop} />
    </section>
  );
}

/** Takes the view's place while a request waits, since a model sees none of that. */
export function YourTurn({ controller }: { controller: Controller }): JSX.Element | null {
  const [turn] = turns.value;
  return turn ? <OpenTurn key={turn.number} turn={turn} onStop={controller.stop} /> : null;
}

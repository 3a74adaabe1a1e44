import { effect, useSignal } from "@preact/signals";
import { type JSX, render } from "preact";
import { limits } from "#engine/room";
import { Dialog } from "../components/Dialog.tsx";
import { Icon } from "../components/Icon.tsx";
import { roomState } from "../saves/safekeeping.ts";
import styles from "./controls.css?inline";
import { attend, attendance, join, leave, setHand, trouble, unreachable } from "./membership.ts";

function JoinDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { member } = attendance.value;
  const name = useSignal(member?.name ?? "");

  function finish(action: () => void): void {
    action();
    onClose();
  }

  function submit(event: Event): void {
    event.preventDefault();
    finish(() => join(name.value.trim()));
  }

  return (
    <Dialog title={member ? "You are in the room" : "Join the room"} onClose={onClose}>
      {trouble.value && <p class="notice warn">{trouble.value}</p>}
      <p>
        Your instructor's board shows your name, your stage, which tests fail and for how long.{" "}
        <b>Your code is never sent.</b> The course works the same if you do not join.
      </p>
      <form class="stack" onSubmit={submit}>
        <label class="room-name">
          Your name, or any name
          <input
            class="field"
            required
            autofocus
            pattern=".*\S.*"
            maxLength={limits.nameLength}
            autocomplete="nickname"
            value={name}
            onInput={({ currentTarget }) => (name.value = currentTarget.value)}
          />
        </label>
        <div class="row">
          <button class="button primary">{member ? "Save the name" : "Join"}</button>
          {member && (
            <button type="button" class="button" onClick={() => finish(leave)}>
              Leave the room
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}

function RoomControls(): JSX.Element {
  const open = useSignal(false);
  const { member, hand } = attendance.value;
  const problem = member && trouble.value;
  const label = !member ? "Join the room" : problem ? "Reconnecting…" : member.name;
  return (
    <>
      <style>{styles}</style>
      {member && (
        <button
          class={hand ? "button small hand-raised" : "button small"}
          onClick={() => setHand(!hand)}
        >
          <Icon name="hand" />
          <span class="room-label">{hand ? "Lower hand" : "Raise hand"}</span>
        </button>
      )}
      <button
        class={`button small ${member ? "quiet" : "primary"}`}
        aria-haspopup="dialog"
        onClick={() => (open.value = true)}
      >
        <Icon name={problem ? "warning" : "people"} />
        <span class="room-label">{label}</span>
      </button>
      <span class="visually-hidden" aria-live="polite">
        {problem}
      </span>
      {open.value && <JoinDialog onClose={() => (open.value = false)} />}
    </>
  );
}

export function showRoomControls(): void {
  const holder = document.getElementById("room-controls")!;
  attend();
  effect(() => void (roomState.value = trouble.value === unreachable ? "gone" : "open"));
  render(<RoomControls />, holder);
  holder.hidden = false;
}

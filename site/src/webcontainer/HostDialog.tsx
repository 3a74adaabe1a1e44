import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Dialog } from "../components/Dialog.tsx";
import { chooseHost, chosenHost, type HostName } from "./state.ts";
import "./webcontainer.css";

const hosts: [name: HostName, title: string, about: string][] = [
  ["worker", "Embedded runner", "Part of this site. It works offline, and involves nobody else."],
  [
    "webcontainer",
    "WebContainer",
    "Node and a terminal in this page. It loads from StackBlitz, so it needs the internet, and StackBlitz's code handles your files.",
  ],
];

export function HostDialog({ onClose }: { onClose(): void }): JSX.Element {
  // Arrow keys select as they move, which must not be enough to contact a third party.
  const selected = useSignal(chosenHost.value);

  function submit(event: Event): void {
    event.preventDefault();
    chooseHost(selected.value);
    onClose();
  }

  return (
    <Dialog title="Where tests run" onClose={onClose}>
      <p>Both run the same tests on the same saved work. You can switch at any time.</p>
      <form class="stack" onSubmit={submit}>
        {hosts.map(([name, title, about]) => (
          <label key={name} class="host-option">
            <input
              type="radio"
              name="host"
              checked={selected.value === name}
              onChange={() => (selected.value = name)}
            />
            <b>{title}</b>
            <span class="muted">{about}</span>
          </label>
        ))}
        <div class="row">
          <button class="button primary">Use this one</button>
        </div>
      </form>
    </Dialog>
  );
}

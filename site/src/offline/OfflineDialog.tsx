import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Dialog } from "../components/Dialog.tsx";
import { showDialog } from "../components/show-dialog.tsx";
import { megabytes } from "../lib/words.ts";
import { copy, type CopyState, download, problem, refresh, remove, switchRelease } from "./copy.ts";

const problems: Record<NonNullable<typeof problem.value>, string> = {
  network:
    "The download stopped: the connection dropped, or the course was updated meanwhile. Try again, and it goes on from where it was.",
  storage: "This browser's storage is full. Free some space, and try again.",
  refused:
    "This browser refused to keep a copy. A private window, blocked site data or an untrusted certificate can be the cause.",
  "other-tabs":
    "The course is open in another tab, which is still using this release. Close that tab, and try again.",
};

function explain(state: CopyState): string {
  switch (state.name) {
    case "checking":
      return "Looking for a copy…";
    case "unsupported":
      return isSecureContext
        ? "This browser cannot keep the course offline. A private window or blocked site data can be the cause."
        : "The course cannot be kept offline from this address, because browsers allow that only over HTTPS or on localhost. Everything else works while you can reach it, and your work is saved in this browser.";
    case "unreachable":
      return "There is no offline copy in this browser, and the course's server did not answer. Connect, and open this again.";
    case "absent":
      return `Keep the whole course in this browser: lessons, tests, playgrounds, types, search and slides. It takes ${megabytes(state.latest.bytes)} of storage, and less to download.`;
    case "downloading":
      return "Downloading. You can close this and carry on working.";
    case "ready":
      return "The course is available offline. With no network, open this same address in this browser.";
    case "outdated":
      return "There is a new release of the course. Your offline copy still works, and is the one that opens. Updating downloads only what has changed.";
    case "downloaded":
      return "The new release is downloaded. It takes over once you close the course's tabs, or now if you reload. Your work is kept.";
  }
}

function nextStep(state: CopyState): [label: string, act: () => unknown] | undefined {
  if (state.name === "absent") return ["Make available offline", () => download(state.latest)];
  if (state.name === "outdated") return ["Download the update", () => download(state.latest)];
  if (state.name === "downloaded") return ["Reload with the new release", switchRelease];
}

function OfflineDialog({ onClose }: { onClose(): void }): JSX.Element {
  useEffect(() => void refresh(), []);
  const state = copy.value;
  const step = nextStep(state);

  /** A pressed button soon disappears, and would take the focus with it. */
  function keepFocus({ currentTarget }: JSX.TargetedMouseEvent<HTMLElement>): void {
    currentTarget.closest("dialog")?.querySelector("button")?.focus();
  }

  return (
    <Dialog title="Work offline" onClose={onClose}>
      <p class={state.name === "ready" ? "notice good" : undefined} aria-live="polite">
        {explain(state)}
      </p>
      {state.name === "downloading" && (
        <label class="offline-progress muted">
          <progress aria-label="Download" value={state.saved} max={state.total} />
          {megabytes(state.saved)} of {megabytes(state.total)}
        </label>
      )}
      {problem.value && (
        <p class="notice bad" role="alert">
          {problems[problem.value]}
        </p>
      )}
      <div class="row offline-actions" onClickCapture={keepFocus}>
        {step && (
          <button class="button primary" onClick={step[1]}>
            {step[0]}
          </button>
        )}
        {["ready", "outdated", "downloaded"].includes(state.name) && (
          <button class="button" title="Your work is not affected" onClick={remove}>
            Remove the offline copy
          </button>
        )}
      </div>
    </Dialog>
  );
}

/** Keeps the header's button saying how the copy stands. */
export function showStateOn(button: HTMLElement): void {
  const notes: Partial<Record<CopyState["name"], string>> = {
    downloading: "downloading",
    ready: "ready",
    outdated: "new release",
    downloaded: "new release",
  };
  copy.subscribe(({ name }) => {
    const note = problem.peek() && name === "absent" ? "download stopped" : notes[name];
    button.dataset.note = note ?? "";
    button.title = button.ariaLabel = note ? `Work offline: ${note}` : "Work offline";
  });
  void refresh();
}

export const openOffline = (): void => showDialog(OfflineDialog);

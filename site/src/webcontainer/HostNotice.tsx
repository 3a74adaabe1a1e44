import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import type { Bench } from "../workbench/bench.ts";
import { chooseHost, chosenHost, container, startOnce } from "./state.ts";
import { failure, syncWarning } from "./trouble.ts";

/** Starts the container once it is chosen, and says how that is going. */
export function HostNotice({ bench }: { bench: Bench }): JSX.Element | null {
  useSignalEffect(() => {
    if (chosenHost.value === "webcontainer") void startOnce(bench);
  });
  if (chosenHost.value !== "webcontainer") return null;

  function useEmbedded(): void {
    chooseHost("worker");
    bench.message.value = { text: "Tests now run in the embedded runner." };
  }
  const wayOut = (
    <button class="button small" onClick={useEmbedded}>
      Use the embedded runner
    </button>
  );

  if (failure.value) {
    return (
      <div class="notice bad host-notice" role="alert">
        <p>
          <b>The WebContainer {container.value ? "has failed" : "could not start"}.</b>{" "}
          {failure.value} Your work is safe.
        </p>
        {wayOut}
        <button class="button small" onClick={() => location.reload()}>
          Reload
        </button>
      </div>
    );
  }
  if (!container.value) {
    return (
      <div class="notice accent host-notice">
        <p>Starting the WebContainer…</p>
        {wayOut}
      </div>
    );
  }
  if (!syncWarning.value) return null;
  return (
    <div class="notice warn" role="alert">
      <p>{syncWarning.value}</p>
    </div>
  );
}

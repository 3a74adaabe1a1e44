import { untracked, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../../components/Icon.tsx";
import { claimTelling, type Risk, riskToWork } from "../../saves/safekeeping.ts";
import { saves } from "../../saves/store.ts";
import type { Bench } from "../bench.ts";
import { Dismiss } from "./Dismiss.tsx";

const advice: Record<Risk, string> = {
  browser: "This browser may delete your saved work. Safari does, after a week away.",
  classroom: "You cannot open your saved work once the room ends. Download it before you leave.",
  "room-gone": "The room may have ended. Download your work before you close or reload this page.",
};

/** The risk to show, until it is dismissed or over. */
function useUntoldRisk(bench: Bench): [Risk | undefined, dismiss: () => void] {
  const shown = useSignal<Risk | undefined>(undefined);
  const current = useComputed(riskToWork);
  useSignalEffect(() => {
    const risk = current.value;
    untracked(() => {
      shown.value = risk && claimTelling(risk) ? risk : undefined;
      // So that the zip is whole even if the server has gone by then.
      if (risk === "classroom") bench.loadAll().catch(() => undefined);
    });
  });
  return [shown.value, () => (shown.value = undefined)];
}

/** Offers the download when this browser is not keeping the work, or may not. */
export function KeepWork({ bench }: { bench: Bench }): JSX.Element {
  const [risk, dismiss] = useUntoldRisk(bench);
  const download = (
    <button class="button small" onClick={() => bench.attempt(bench.download)}>
      <Icon name="download" />
      Download my work
    </button>
  );
  if (saves.failing.value) {
    return (
      <div key="failing" class="wordy notice bad" role="alert">
        <p>
          This browser's storage is full or blocked, so your work may not be saved. Download it
          before you leave.
        </p>
        {download}
      </div>
    );
  }
  return (
    <div aria-live="polite">
      {risk && (
        <div class="keep-work wordy notice warn">
          <p>{advice[risk]}</p>
          {download}
          <Dismiss onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

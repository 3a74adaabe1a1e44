import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { checkImported, importCheck, uncheckedCount } from "../../judging/imported.ts";
import { stageUrl } from "../../lib/urls.ts";
import { fileName, nameStages, plural } from "../../lib/words.ts";
import { isFinished, progressOf } from "../../saves/progress.ts";
import { saves } from "../../saves/store.ts";
import { HostNotice } from "../../webcontainer/HostNotice.tsx";
import { undo } from "../actions.ts";
import type { Bench } from "../bench.ts";
import { catchUp } from "../catch-up.ts";
import { CompareDialog } from "../dialogs/CompareDialog.tsx";
import { Dismiss } from "./Dismiss.tsx";
import { KeepWork } from "./KeepWork.tsx";

type Props = { bench: Bench };

function ImportCheck(): JSX.Element | null {
  const state = importCheck.value;
  if (!state || uncheckedCount.value === 0) return null;
  const stages = plural(uncheckedCount.value, "imported stage");
  if (state === "running")
    return <p class="notice">Checking {stages}. You can carry on working.</p>;
  return (
    <div class="notice warn">
      <p>
        {stages} could not be checked. {state.problem}
      </p>
      <button class="button small" onClick={checkImported}>
        Check again
      </button>
    </div>
  );
}

function CatchUpOffer({ bench }: Props): JSX.Element | null {
  const dismissed = useSignal(false);
  const stages = bench.data.earlier.filter(
    ({ id }) => !isFinished(id) && !progressOf(id)?.unchecked,
  );
  if (!stages[0] || dismissed.value || bench.message.value?.pending) return null;
  return (
    <div class="notice warn">
      <p>
        You have not passed <a href={stageUrl(stages[0])}>{nameStages(stages)}</a> yet.{" "}
        <span class="wide-only">Catch up to use the course's code.</span>
      </p>
      <button class="button small" onClick={() => bench.attempt(() => catchUp(bench))}>
        Catch up
      </button>
      <Dismiss onClick={() => (dismissed.value = true)} />
    </div>
  );
}

function ChangedStarter({ bench }: Props): JSX.Element | null {
  const comparing = useSignal(false);
  const { starters, starterHashes } = bench.data;
  const path = bench.openPath.value;
  const saved = saves.get("file", path);
  if (!saved || !(path in starters) || saved.starter === starterHashes[path]) return null;
  return (
    <div class="notice accent">
      <p>The course has a new starter for {fileName(path)}. Your code is as you left it.</p>
      <button class="button small" onClick={() => (comparing.value = true)}>
        Compare
      </button>
      <Dismiss
        onClick={() => saves.set("file", path, { ...saved, starter: starterHashes[path] })}
      />
      {comparing.value && (
        <CompareDialog
          bench={bench}
          title="The new starter"
          paths={[path]}
          load={async () => starters}
          onClose={() => (comparing.value = false)}
        />
      )}
    </div>
  );
}

function Collision(): JSX.Element | null {
  if (!saves.collision.value) return null;
  return (
    <div class="notice warn">
      <p>
        {fileName(saves.collision.value)} was edited in another tab at the same moment. The later
        text is shown, and the other is under More, Backups.
      </p>
      <Dismiss onClick={() => (saves.collision.value = undefined)} />
    </div>
  );
}

function LastMessage({ bench }: Props): JSX.Element | null {
  const notice = useRef<HTMLDivElement>(null);
  if (!bench.message.value) return null;
  const { text, failed, pending, undo: backup } = bench.message.value;
  return (
    <div ref={notice} class={failed ? "notice bad" : "notice accent"} tabIndex={-1}>
      <p>{text}</p>
      {backup && (
        <button
          class="button small"
          onClick={() => {
            // The button is about to go, and would take the focus with it.
            notice.current?.focus({ preventScroll: true });
            undo(bench, backup);
          }}
        >
          Undo
        </button>
      )}
      {!pending && <Dismiss onClick={() => (bench.message.value = undefined)} />}
    </div>
  );
}

export function Notices({ bench }: Props): JSX.Element {
  return (
    <div class="notices">
      <KeepWork bench={bench} />
      <HostNotice bench={bench} />
      <CatchUpOffer bench={bench} />
      <ChangedStarter bench={bench} />
      <div aria-live="polite">
        <Collision />
        <LastMessage bench={bench} />
        <ImportCheck />
      </div>
    </div>
  );
}

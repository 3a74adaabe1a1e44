import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../components/Icon.tsx";
import { stageUrl } from "../lib/urls.ts";
import { fileName, nameStages } from "../lib/words.ts";
import { saves } from "../saves/store.ts";
import { downloadWorkspace } from "../saves/download.ts";
import { HostNotice } from "../webcontainer/HostNotice.tsx";
import { catchUp, restore, unfinishedEarlier } from "./actions.ts";
import type { Bench } from "./bench.ts";
import { CompareDialog } from "./dialogs/CompareDialog.tsx";

type Props = { bench: Bench };

function Dismiss({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <button class="button quiet small" aria-label="Dismiss" onClick={onClick}>
      <Icon name="cross" />
    </button>
  );
}

function StorageFailure({ bench }: Props): JSX.Element | null {
  if (!saves.failing.value) return null;
  return (
    <div class="notice bad" role="alert">
      <p>
        This browser's storage is full or blocked, so your work may not be saved. Download it before
        you leave.
      </p>
      <button class="button small" onClick={() => bench.attempt(downloadWorkspace)}>
        <Icon name="download" />
        Download my work
      </button>
    </div>
  );
}

function CatchUpOffer({ bench }: Props): JSX.Element | null {
  const dismissed = useSignal(false);
  const stages = unfinishedEarlier(bench);
  if (!stages[0] || dismissed.value) return null;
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
        text is shown, and the other is under More, Snapshots.
      </p>
      <Dismiss onClick={() => (saves.collision.value = undefined)} />
    </div>
  );
}

function LastMessage({ bench }: Props): JSX.Element | null {
  if (!bench.message.value) return null;
  const { text, failed, undo } = bench.message.value;
  return (
    <div class={failed ? "notice bad" : "notice accent"}>
      <p>{text}</p>
      {undo && (
        <button class="button small" onClick={() => restore(bench, undo)}>
          Undo
        </button>
      )}
      <Dismiss onClick={() => (bench.message.value = undefined)} />
    </div>
  );
}

export function Notices({ bench }: Props): JSX.Element {
  return (
    <div class="notices">
      <StorageFailure bench={bench} />
      <HostNotice bench={bench} />
      <CatchUpOffer bench={bench} />
      <ChangedStarter bench={bench} />
      <div aria-live="polite">
        <Collision />
        <LastMessage bench={bench} />
      </div>
    </div>
  );
}

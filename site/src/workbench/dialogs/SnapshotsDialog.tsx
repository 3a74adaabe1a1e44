import type { JSX } from "preact";
import { Dialog } from "../../components/Dialog.tsx";
import { fileName } from "../../lib/words.ts";
import { listSnapshots } from "../../saves/snapshots.ts";
import { restore } from "../actions.ts";
import type { DialogProps } from "./props.ts";

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });

export function SnapshotsDialog({ bench, onClose }: DialogProps): JSX.Element {
  const snapshots = listSnapshots();
  return (
    <Dialog title="Snapshots" onClose={onClose}>
      <p class="muted">
        {snapshots.length === 0 && "There are none yet. "}
        Whenever your code is about to be replaced, a copy is kept here. Restoring one keeps a copy
        too.
      </p>
      <ul class="item-list plain-list">
        {snapshots.map(([name, snapshot]) => (
          <li key={name}>
            <div class="grow">
              <b>{snapshot.reason}</b>
              <p class="muted">
                {dates.format(snapshot.at)} · {Object.keys(snapshot.files).map(fileName).join(", ")}
              </p>
            </div>
            <button
              class="button small"
              onClick={() => {
                restore(bench, snapshot);
                onClose();
              }}
            >
              Restore
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

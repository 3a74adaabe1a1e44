import type { JSX } from "preact";
import { Dialog } from "../../components/Dialog.tsx";
import { fileName } from "../../lib/words.ts";
import { listBackups } from "../../saves/backups.ts";
import { restore } from "../actions.ts";
import type { DialogProps } from "./props.ts";

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });

export function BackupsDialog({ bench, onClose }: DialogProps): JSX.Element {
  const backups = listBackups();
  return (
    <Dialog title="Backups" onClose={onClose}>
      <p class="muted">
        {backups.length === 0 && "There are none yet. "}
        Whenever your code is about to be replaced, a copy is kept here. Restoring one keeps a copy
        too.
      </p>
      <ul class="item-list plain-list">
        {backups.map(([name, backup]) => (
          <li key={name}>
            <div class="grow">
              <b>{backup.reason}</b>
              <p class="muted">
                {dates.format(backup.at)} · {Object.keys(backup.files).map(fileName).join(", ")}
              </p>
            </div>
            <button
              class="button small"
              onClick={() => {
                restore(bench, backup);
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

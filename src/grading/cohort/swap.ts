// Replaces a set of files as one. The draft folder's name says how far that has got, so that the
// next run can finish it, and all the old files leave before a new one arrives.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writing } from "../write.ts";

const [draft, ready, arriving, replaced] = [".draft-", ".ready", ".arriving", ".replaced"];

const remove = (path: string): void => rmSync(path, { recursive: true, force: true });

function move(names: string[], from: string, to: string): void {
  for (const name of names.filter((each) => existsSync(join(from, each)))) {
    writing(join(from, name), () => renameSync(join(from, name), join(to, name)));
  }
}

function moveOldAside(folder: string): void {
  const aside = join(folder, replaced);
  mkdirSync(aside, { recursive: true });
  try {
    move(readdirSync(join(folder, ready)), folder, aside);
    renameSync(join(folder, ready), join(folder, arriving));
  } catch (error) {
    // On Windows, a file that is open in Excel cannot move. The old results then stay whole.
    move(readdirSync(aside), aside, folder);
    remove(join(folder, ready));
    throw error;
  }
}

/** Completes a swap that a kill cut short. */
export function finishSwap(folder: string): void {
  if (existsSync(join(folder, ready))) moveOldAside(folder);
  if (!existsSync(join(folder, arriving))) return;
  move(readdirSync(join(folder, arriving)), join(folder, arriving), folder);
  remove(join(folder, replaced));
  remove(join(folder, arriving));
}

/** Whatever `write` puts in the folder that it is given replaces its namesake in `folder`. */
export function swapIn(folder: string, write: (draftFolder: string) => void): void {
  writing(folder, () => {
    mkdirSync(folder, { recursive: true });
    for (const name of readdirSync(folder)) if (name.startsWith(draft)) remove(join(folder, name));
    const draftFolder = mkdtempSync(join(folder, draft));
    write(draftFolder);
    renameSync(draftFolder, join(folder, ready));
    finishSwap(folder);
  });
}

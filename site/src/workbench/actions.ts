// Everything that replaces a learner's text. Each keeps a backup, and offers to undo.
import type { Files, Stage } from "#engine/course";
import { checkImported } from "../judging/imported.ts";
import { fileName, nameStages } from "../lib/words.ts";
import type { Backup, Progress, SavedFile } from "../saves/format.ts";
import { type Change, replaceWork } from "../saves/backups.ts";
import { saves } from "../saves/store.ts";
import type { Bench } from "./bench.ts";

export function replace(bench: Bench, reason: string, done: string, change: Change): void {
  const changesText = Object.entries(change.files).some(([path, file]) => {
    const saved = saves.get("file", path);
    return file?.text !== saved?.text || file?.deleted !== saved?.deleted;
  });
  if (changesText) bench.message.value = { text: done, undo: replaceWork(reason, change) };
  // Doing it twice must not cost the way back from the first time.
  else if (bench.message.peek()?.text !== done) bench.message.value = { text: done };
  void checkImported();
}

/** `texts` for each of `paths`. One that it lacks goes back to its starter, or is deleted. */
export function filesChange({ data }: Bench, paths: string[], texts: Files): Change["files"] {
  return Object.fromEntries(
    paths.map((path) => {
      const text = texts[path];
      return [path, text === undefined ? null : { text, starter: data.starterHashes[path] }];
    }),
  );
}

function progressChange(stages: Stage[], state?: Progress["state"]): Change["progress"] {
  return Object.fromEntries(stages.map(({ id }) => [id, state ? { state, at: Date.now() } : null]));
}

export function takeSolution(bench: Bench, solutions: Files): void {
  const { stage } = bench.data;
  replace(
    bench,
    `Before taking the solution of ${nameStages([stage])}`,
    "The solution is in place.",
    {
      files: filesChange(bench, stage.files, solutions),
      progress: progressChange([stage], "started"),
    },
  );
}

export function resetStage(bench: Bench): void {
  const { stage } = bench.data;
  replace(bench, `Before resetting ${nameStages([stage])}`, "This stage is back at its starter.", {
    files: filesChange(bench, stage.files, {}),
    progress: progressChange([stage]),
  });
}

export function restore(bench: Bench, backup: Backup): void {
  replace(bench, "Before restoring a backup", "Your earlier code is back.", backup);
}

/** It offers no Undo of its own, which a second click or key press would take. */
export function undo(bench: Bench, backup: Backup): void {
  if (bench.message.peek()?.undo !== backup) return;
  replaceWork("Before an Undo", backup);
  bench.message.value = {
    text: "Undone. Your earlier code is back, and what it replaced is under More, Backups.",
  };
  void checkImported();
}

/** What to save in place of a file that is to go. With no record, a starter would come back. */
export function absence({ data }: Bench, path: string): SavedFile | null {
  return path in data.starters ? { text: "", deleted: true } : null;
}

export function deleteHelper(bench: Bench, path: string): void {
  replace(bench, `Before deleting ${fileName(path)}`, `Deleted ${path}.`, {
    files: { [path]: absence(bench, path) },
    progress: {},
  });
}

/** Adds a helper file, or moves the one at `from`. */
export function placeHelper(bench: Bench, path: string, from?: string): void {
  bench.edit(path, (from && bench.textOf(from)) ?? "");
  if (from) saves.set("file", from, absence(bench, from));
  bench.showLocation({ file: path, line: 1 });
}

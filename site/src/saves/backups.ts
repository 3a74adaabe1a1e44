import { batch } from "@preact/signals";
import type { Backup } from "./format.ts";
import { saves } from "./store.ts";

export type Change = Pick<Backup, "files" | "progress">;

function currentValues<K extends "file" | "progress">(kind: K, names: object) {
  return Object.fromEntries(
    Object.keys(names).map((name) => [name, saves.get(kind, name) ?? null]),
  );
}

/** The only way to replace a learner's text, other than typing. Returns what was there before. */
export function replaceWork(reason: string, { files, progress }: Change): Backup {
  const before: Backup = {
    reason,
    at: Date.now(),
    files: currentValues("file", files),
    progress: currentValues("progress", progress),
  };
  batch(() => {
    saves.set("snapshot", `${before.at}-${Math.random().toString(36).slice(2)}`, before);
    for (const [path, file] of Object.entries(files)) saves.set("file", path, file);
    for (const [id, value] of Object.entries(progress)) saves.set("progress", id, value);
  });
  return before;
}

/** The newest first. */
export function listBackups(): [name: string, backup: Backup][] {
  return saves.list("snapshot").sort(([, left], [, right]) => right.at - left.at);
}

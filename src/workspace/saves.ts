// Every command that changes a learner's files does so here, so that it can be undone.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFiles } from "../course/load.ts";
import { UserError } from "../course/user-error.ts";
import { writeAtomically, writing } from "../grading/write.ts";

/** New contents by workspace path, in the order of writing. `null` removes a file. */
export type Changes = Record<string, string | Buffer | null>;

export interface Replacement {
  /** The workspace paths that changed. */
  changed: string[];
  /** The number of the save that holds what was there, if anything was. */
  save?: number;
}

export function savePath(root: string, save: number | "" = ""): string {
  return join(root, ".workshop", "saved", String(save));
}

function listSaves(root: string): number[] {
  const names = existsSync(savePath(root)) ? readdirSync(savePath(root)) : [];
  return names.filter((name) => /^\d+$/.test(name)).map(Number);
}

function startSave(root: string): number {
  const save = Math.max(0, ...listSaves(root)) + 1;
  writing(savePath(root, save), () => {
    mkdirSync(savePath(root), { recursive: true });
    // This fails if the folder exists, so no save is ever written over.
    mkdirSync(savePath(root, save));
  });
  return save;
}

function removeWithEmptyFolders(root: string, path: string): void {
  writing(join(root, path), () => {
    rmSync(join(root, path));
    for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) {
      if (readdirSync(join(root, folder)).length > 0) break;
      rmdirSync(join(root, folder));
    }
  });
}

/** Copies, byte for byte, every file that is about to change. Only then does it write. */
export function replaceFiles(root: string, wanted: Changes): Replacement {
  const changes = Object.entries(wanted)
    .map(([path, content]) => {
      const file = join(root, path);
      const old = writing(file, () => (existsSync(file) ? readFileSync(file) : undefined));
      return { path, content, old };
    })
    .filter(({ content, old }) => (content === null ? old : !old?.equals(Buffer.from(content))));
  const write = (file: string, content: string | Buffer): void =>
    writeAtomically(file, content, join(root, ".workshop"));

  const save = changes.some(({ old }) => old) ? startSave(root) : undefined;
  for (const { path, old } of changes) if (old) write(join(savePath(root, save), path), old);
  for (const { path, content } of changes) {
    if (content === null) removeWithEmptyFolders(root, path);
    else write(join(root, path), content);
  }
  return { changed: changes.map(({ path }) => path), save };
}

export function restoreSave(root: string, name: string): Replacement {
  const save = Number(name);
  const saves = listSaves(root).sort((a, b) => a - b);
  if (!saves.includes(save)) {
    const choices = saves.length > 0 ? `Use one of: ${saves.join(", ")}.` : "It has none.";
    throw new UserError(`This workspace has no save "${name}". ${choices}`);
  }
  const folder = savePath(root, save);
  const saved = listFiles(folder).map((path) => [path, readFileSync(join(folder, path))]);
  return replaceFiles(root, Object.fromEntries(saved));
}

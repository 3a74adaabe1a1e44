import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { UserError } from "../../course/user-error.ts";
import { archiveEnding, type Entry, sourceEnding } from "./entry.ts";
import { assembleHandIn, type HandIn } from "./hand-in.ts";
import type { CourseLayout } from "./layout.ts";
import { fileEntry, listFolder, listPaths } from "./list-folder.ts";

/** Reads the work in what `list` finds. A hand-in that cannot be graded at all is a `UserError`. */
export async function readEntries(list: () => Entry[], course: CourseLayout): Promise<HandIn> {
  try {
    return await assembleHandIn(list(), course);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new UserError(`The hand-in cannot be read (${error.message}). Check its permissions.`);
  }
}

function listHandIn(path: string): Entry[] {
  const stats = statSync(path);
  if (stats.isDirectory()) return listFolder(path);
  if (!stats.isFile()) {
    throw new UserError("The hand-in is a pipe or a device. Send a folder or a zip.");
  }
  const name = basename(path);
  const known = archiveEnding.test(name) || sourceEnding.test(name);
  return [fileEntry(path, known ? name : `${name}.zip`, stats)];
}

/** Reads a folder, an archive or one source file, wherever in it the work lies. */
export function readHandIn(path: string, course: CourseLayout): Promise<HandIn> {
  return readEntries(() => listHandIn(path), course);
}

/** Reads only the src folder that a learner is editing, whatever other copies lie around it. */
export function readWorkspace(root: string, course: CourseLayout): Promise<HandIn> {
  const isEdited = ({ path }: Entry): boolean => !archiveEnding.test(path);
  return readEntries(() => listPaths(root, ["src"]).filter(isEdited), course);
}

export function requirePath(path: string): void {
  if (!existsSync(path)) throw new UserError(`${path} does not exist. Check the path.`);
}

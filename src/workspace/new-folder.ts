import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Files } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import { writeOutput, writing } from "../grading/write.ts";

function isFree(folder: string): boolean {
  if (!existsSync(folder)) return true;
  return statSync(folder).isDirectory() && readdirSync(folder).every((n) => n === ".DS_Store");
}

/** Writes the files into a folder that is new or empty, and refuses any other. */
export function fillNewFolder(folder: string, files: Files): void {
  // An empty name, as from an unset shell variable, means the current folder.
  if (!writing(folder, () => isFree(resolve(folder)))) {
    throw new UserError(
      `${folder || "."} already exists and is not an empty folder. Nothing was changed. Name a new folder.`,
    );
  }
  for (const [path, text] of Object.entries(files)) writeOutput(join(folder, path), text);
}

// Notes where this course is, so that a workspace's own bin/workshop.js can hand over to it.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { packageRoot } from "../course/package-root.ts";
import { UserError } from "../course/user-error.ts";
import { writeAtomically } from "../grading/write.ts";

function textOf(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return undefined;
  }
}

function writeLink(folder: string, course?: string): void {
  const file = join(folder, "course-link.json");
  const link = { formatVersion: 1, launcher: join(packageRoot, "bin", "workshop.js"), course };
  if (textOf(file) === JSON.stringify(link)) return;
  try {
    writeAtomically(file, JSON.stringify(link));
  } catch (error) {
    // A folder that is read-only is no reason to stop the command that was asked for.
    if (!(error instanceof UserError)) throw error;
  }
}

/** For every workspace of this user that has no link of its own, such as a download. */
export function rememberCourseForUser(): void {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const cache = XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache");
  writeLink(join(cache, "typed-agents-workshop"));
}

export function linkWorkspace(root: string, courseRoot: string): void {
  // The finished workspace is part of the course, which may be installed and is never written to.
  if (resolve(root) === join(courseRoot, "solutions")) return;
  const isPackagesOwn = resolve(courseRoot) === resolve(packageRoot);
  writeLink(join(root, ".workshop"), isPackagesOwn ? undefined : courseRoot);
}

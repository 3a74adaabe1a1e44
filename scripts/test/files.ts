// Turns what a contributor names, or has changed, into paths from the root with forward slashes.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import { findStage, type Stage } from "../../src/course/course.ts";
import { UserError } from "../../src/course/user-error.ts";
import { stepNames } from "./steps.ts";

function git(root: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync("git", args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout : undefined;
}

function listWithGit(root: string, command: string, ...args: string[]): string[] {
  const listed = git(root, "--literal-pathspecs", command, "-z", ...args);
  if (listed === undefined) throw new UserError("Choosing files needs Git, and a clone.");
  return listed.split("\0").filter(Boolean);
}

const untracked = ["--others", "--exclude-standard"];

/** The files and folders that hold a stage. */
export function stagePaths({ id, testFile, files }: Stage): string[] {
  const solutions = files.map((path) => `solutions/${path}`);
  return [`stages/${id}`, `tests/stages/${id}`, testFile, ...solutions];
}

/** The files of a folder or of a stage, or one file. */
export function filesNamed(root: string, name: string, stages: () => Stage[]): string[] {
  const filesIn = (paths: string[]): string[] =>
    listWithGit(root, "ls-files", "--cached", ...untracked, "--", ...paths);
  // npm runs scripts at the root, and says where it was called.
  const path = [process.env.INIT_CWD ?? root, root]
    .map((folder) => resolve(folder, name))
    .find((candidate) => existsSync(candidate) && !relative(root, candidate).startsWith(".."));
  if (path) return filesIn([relative(root, path) || "."]);
  if (/^\d+(-|$)/.test(name)) return filesIn(stagePaths(findStage({ stages: stages() }, name)));
  throw new UserError(
    `There is no step, stage or file "${name}" here. The steps are ${stepNames.join(", ")}.`,
  );
}

/** Everything added, edited or deleted since this branch left that commit, committed or not. */
export function changedFiles(root: string, since?: string): string[] {
  const base = (since ? [since] : ["origin/main", "main", "HEAD"])
    .map((commit) => git(root, "merge-base", "--end-of-options", commit, "HEAD")?.trim())
    .find(Boolean);
  if (!base) throw new UserError(`Git knows no commit "${since ?? "HEAD"}" here.`);
  return [
    ...listWithGit(root, "diff", "--name-only", "--no-renames", base),
    ...listWithGit(root, "ls-files", ...untracked),
  ];
}

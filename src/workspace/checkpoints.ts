import { execFileSync } from "node:child_process";
import { checkpointBranch, type Course, type Files, ownedFilesAt } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import { handOut } from "./hand-out.ts";

export interface Checkpoint {
  branch: string;
  message: string;
  files: Files;
}

/** The start of each stage, and then the finished course. Each also holds `lessons`. */
export function listCheckpoints(course: Course, lessons: Files = {}): Checkpoint[] {
  const starts = course.stages.map(({ id, number, title }) => ({
    branch: checkpointBranch({ id }),
    message: `Start stage ${number}: ${title}`,
  }));
  return [...starts, { branch: "checkpoint/complete", message: "Finish the course" }].map(
    (checkpoint, index) => ({
      ...checkpoint,
      files: handOut(course, lessons, ownedFilesAt(course, index + 1)),
    }),
  );
}

/** A fixed author and time give the same commit ids on every machine, and need no git identity. */
const committer = "Workshop <workshop@example.invalid> 1735689600 +0000";

const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;

/** The input of `git fast-import`: one line of commits, with a branch on each. */
function importScript(checkpoints: Checkpoint[], start: Checkpoint): string {
  const commits = checkpoints.flatMap(({ branch, message, files }, index) => [
    `commit refs/heads/${branch}\nmark :${index + 1}\ncommitter ${committer}\n`,
    data(`${message}\n`),
    index > 0 ? `from :${index}\n` : "",
    ...Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
  ]);
  return `${commits.join("")}reset refs/heads/main\nfrom :${checkpoints.indexOf(start) + 1}\n`;
}

/** Set inside a git hook, these would point every command at another repository. */
const redirecting = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE)$/;

function git(folder: string, args: string[], input?: string): void {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !redirecting.test(name)),
  );
  try {
    execFileSync("git", args, { cwd: folder, env, input, stdio: "pipe" });
  } catch (error) {
    throw new UserError(`git could not make the checkpoint branches. ${(error as Error).message}`);
  }
}

export function hasGit(): boolean {
  try {
    git(".", ["--version"]);
    return true;
  } catch {
    return false;
  }
}

/** Makes a folder that holds the files of `start` a repository, with `main` at that checkpoint. */
export function createRepository(
  folder: string,
  checkpoints: Checkpoint[],
  start: Checkpoint,
): void {
  git(folder, ["init", "--quiet", "--initial-branch=main", "--object-format=sha1"]);
  git(folder, ["fast-import", "--quiet"], importScript(checkpoints, start));
  git(folder, ["reset", "--quiet"]);
}

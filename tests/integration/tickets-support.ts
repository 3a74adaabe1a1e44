import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { packageRoot } from "../../src/course/package-root.ts";
import { bareEnv } from "../support/environment.ts";

/** An empty folder, with a name as awkward as people's are. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tickets é #1 100% "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a script of the finished workspace in a process of its own. */
export function runScript(name: string, cwd: string, ...args: string[]) {
  const script = join(packageRoot, "solutions/workshop/commands", name);
  return spawnSync(process.execPath, [script, ...args], { cwd, env: bareEnv, encoding: "utf8" });
}

export const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { packageRoot } from "../../../src/course/package-root.ts";
import { bareEnv } from "../../support/environment.ts";

export const scriptPath = (name: string) =>
  join(packageRoot, "solutions/workshop/commands", `${name}.ts`);

/** An empty folder that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "workshop ship-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Runs one of the workspace's scripts with these settings, and none of this machine's. */
export function runScript(
  name: string,
  args: string[],
  { cwd, env = {}, input = "" }: { cwd: string; env?: Record<string, string>; input?: string },
) {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { ...bareEnv, ...env }, timeout: 150_000 };
    const child = execFile(
      process.execPath,
      [scriptPath(name), ...args],
      options,
      (_error, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}

/** The order id that `ship:orders` printed first. */
export const orderIdIn = ({ stdout }: { stdout: string }) => stdout.split(" ")[0] ?? "";

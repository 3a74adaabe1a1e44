import { spawn } from "node:child_process";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { packageRoot } from "../../src/course/package-root.ts";
import { tinyRoot } from "./tiny-course.ts";

export const cliPath = join(packageRoot, "dist/cli/main.js");

interface Options {
  course?: string;
  cwd?: string;
  env?: Record<string, string>;
  /** A command that runs the one after it. */
  prefix?: string[];
}

function spawnWorkshop(args: string[], { course = tinyRoot, cwd, env, prefix = [] }: Options) {
  const [program, ...rest] = [...prefix, process.execPath, cliPath, ...args, "--course", course];
  const child = spawn(program!, rest, {
    cwd,
    env: { ...process.env, NO_COLOR: "1", ...env },
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const ended = new Promise<typeof output & { code: number | null }>((resolve) =>
    child.on("close", (code) => resolve({ ...output, code })),
  );
  return { child, output, ended };
}

/** Runs a command to its end, on the tiny course unless another is named. */
export function workshop(args: string[], options: Options = {}) {
  return spawnWorkshop(args, options).ended;
}

/** Starts a command that the test talks to. It is killed when the test ends. */
export function startWorkshop(args: string[], options: Options = {}) {
  const { child, output, ended } = spawnWorkshop(args, options);
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  const read = { stdout: 0, stderr: 0 };
  /** Waits for text that comes after whatever was last waited for. */
  const printed = (text: string, stream: keyof typeof output = "stdout") =>
    vi.waitFor(
      () => {
        const at = output[stream].indexOf(text, read[stream]);
        if (at < 0) throw new Error(`No "${text}" in:\n${output.stdout}\n${output.stderr}`);
        read[stream] = at + text.length;
      },
      { timeout: 90_000, interval: 10 },
    );
  return { child, output, ended, printed };
}

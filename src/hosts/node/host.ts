import { fork } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../course/package-root.ts";
import type { Host } from "../host.ts";
import type { Sandbox, SandboxListener, SandboxMessage } from "../sandbox.ts";
import { createSandboxHost } from "../sandbox-host.ts";

export const runtimeFolder = join(packageRoot, "dist", "runtime");

const heapLimitMb = 512;
/** Buffers and WebAssembly memory are outside the heap, so the whole process is watched too. */
const processLimitMb = 900;
const outOfMemory = `The code used more than its ${heapLimitMb} MB of memory, and was stopped.`;

/** A hash of the built runtime. The same code can get another verdict when it changes. */
export function runtimeVersion(): string {
  return readFileSync(join(runtimeFolder, "version.txt"), "utf8");
}

function startChild({ onMessage, onExit }: SandboxListener): Sandbox {
  const child = fork(join(runtimeFolder, "child.js"), {
    cwd: runtimeFolder,
    env: {},
    execArgv: [
      "--permission",
      `--allow-fs-read=${runtimeFolder}`,
      `--max-old-space-size=${heapLimitMb}`,
      // A run is over before the last compiler tier, or frequent collections, could pay off.
      "--no-turbofan",
      "--min-semi-space-size=32",
    ],
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });

  // Only Node itself can write here, and it does so when it dies.
  let stderr = "";
  child.stderr?.on("data", (text: Buffer) => (stderr = (stderr + text).slice(-20_000)));
  child.on("message", (message) => onMessage(message as SandboxMessage));
  child.on("error", (error) => onExit(error.message, true));
  child.on("close", (code, signal) => {
    if (/out of memory|invalid (size|array length|table size)/i.test(stderr)) {
      onExit(outOfMemory, false);
    } else {
      const cause = /^\w*Error\b.*/m.exec(stderr)?.[0] ?? "";
      onExit(`The test process ended with ${signal ?? `code ${code}`}. ${cause}`.trim(), true);
    }
  });

  let memoryWatch: NodeJS.Timeout | undefined;
  async function checkMemory(): Promise<void> {
    const { default: usageOf } = await import("pidusage");
    const usage = await usageOf(child.pid ?? 0, { maxage: 1000 }).catch(() => undefined);
    if (usage && usage.memory > processLimitMb * 2 ** 20) onExit(outOfMemory, false);
  }

  return {
    send(request) {
      if (request.type === "run") memoryWatch ??= setInterval(checkMemory, 250);
      // A failed write means that the child is gone, which "close" reports.
      child.send(request, () => undefined);
    },
    kill() {
      clearInterval(memoryWatch);
      child.kill("SIGKILL");
    },
  };
}

/** Runs tests in child processes that can read the runtime and nothing else. */
export function createNodeHost(): Host {
  return createSandboxHost(startChild);
}

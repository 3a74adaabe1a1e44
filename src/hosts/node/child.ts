import { spawn } from "node:child_process";
import type { Sandbox, SandboxListener, SandboxMessage } from "../sandbox.ts";
import { sandboxFolder } from "./folders.ts";

export const bootScript = "boot.cjs";

const heapLimitMb = 512;
/** Buffers and WebAssembly memory are outside the heap, so the whole process is watched too. */
const processLimitMb = 900;
const outOfMemory = `The code used more than its ${heapLimitMb} MB of memory, and was stopped.`;

/** A run is over before frequent collections could pay off. */
export const memoryFlags = [
  `--max-old-space-size=${heapLimitMb}`,
  `--initial-old-space-size=${heapLimitMb / 2}`,
  "--min-semi-space-size=32",
];

/** The last compiler tiers cost more than they save, unless they work during a rehearsal. */
export const quickCompilerFlags = ["--no-turbofan", "--no-maglev-inlining", "--liftoff-only"];

export function startChild(
  { snapshot, rehearses }: { snapshot?: string; rehearses: boolean },
  { onMessage, onExit }: SandboxListener,
): Sandbox {
  const engineFlags = [...memoryFlags, ...(rehearses ? [] : quickCompilerFlags)];
  const permissions = ["--permission", `--allow-fs-read=${sandboxFolder}`];
  // A new hash seed guards against colliding keys, which here can slow only the run that makes them.
  const program = snapshot ? ["--no-rehash-snapshot", "--snapshot-blob", snapshot] : [bootScript];
  const child = spawn(process.execPath, [...permissions, ...engineFlags, ...program], {
    cwd: sandboxFolder,
    env: {},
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
      // A command need not wait while the system frees the child's memory.
      child.stderr?.destroy();
      child.channel?.unref();
      child.unref();
    },
  };
}

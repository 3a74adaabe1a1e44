import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Sandbox, SandboxListener, SandboxMessage } from "../sandbox.ts";
import { sandboxFolder } from "./folders.ts";
import { bootScript } from "./scripts.ts";

const heapLimitMb = 512;
/** Buffers and WebAssembly memory are outside the heap, so the whole process is watched too. */
const processLimitMb = 900;
const outOfMemory = `The code used more than its ${heapLimitMb} MB of memory, and was stopped.`;

/**
 * A heap that starts large lets most runs end before V8 has to collect all of it. These sizes still
 * let two sandboxes and the grader fit in 768 MB.
 */
export const memoryFlags = [
  `--max-old-space-size=${heapLimitMb}`,
  "--initial-old-space-size=192",
  "--min-semi-space-size=16",
  "--max-semi-space-size=16",
];

/** A run is too short for V8's slowest optimisers to repay their work, so they are turned off. */
export const quickCompilerFlags = ["--no-turbofan", "--no-maglev-inlining", "--liftoff-only"];

/**
 * Node copies an image three times as it starts. This has Linux's allocator do so in huge pages,
 * and reuse them, which spares most of the page faults. Other systems ignore it.
 */
const allocator = {
  GLIBC_TUNABLES: "glibc.malloc.hugetlb=1:glibc.malloc.mmap_max=0:glibc.malloc.arena_max=1",
};

export function startChild(
  image: string | undefined,
  { onMessage, onExit }: SandboxListener,
): Sandbox {
  const engineFlags = [...memoryFlags, ...quickCompilerFlags];
  const permissions = ["--permission", `--allow-fs-read=${sandboxFolder}`, "--allow-worker"];
  // Memory that is handed out unwiped could still hold the job, and with it the seed.
  permissions.push("--zero-fill-buffers", "--no-warnings");
  const program = image ? ["--snapshot-blob", image] : [bootScript];
  const child = spawn(process.execPath, [...permissions, ...engineFlags, ...program], {
    cwd: sandboxFolder,
    env: allocator,
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });

  // Only Node itself can write here, and it does so when it dies.
  let stderr = "";
  child.stderr?.on("data", (text: Buffer) => (stderr = (stderr + text).slice(-20_000)));
  child.on("message", (message) => onMessage(message as SandboxMessage));
  child.on("error", (error) => onExit(error.message, "killed"));
  child.on("close", (code, signal) => {
    if (/out of memory|invalid (size|array length|table size)/i.test(stderr)) {
      onExit(outOfMemory, "memory");
    } else {
      const cause = /^\w*Error\b.*/m.exec(stderr)?.[0] ?? "";
      onExit(`The test process ended with ${signal ?? `code ${code}`}. ${cause}`.trim(), "killed");
    }
  });

  // The watchdog takes a moment to start, and the clock has to know that there is one.
  child.on("spawn", () => onMessage({ type: "computed", ms: 0 }));
  // These lines come from watchdog.ts.
  createInterface(child.stdout!).on("line", (line) => {
    const [ms = 0, bytes = 0] = line.split(" ").map(Number);
    if (bytes > processLimitMb * 2 ** 20) onExit(outOfMemory, "memory");
    else onMessage({ type: "computed", ms });
  });

  return {
    send(request) {
      // A failed write means that the child is gone, which "close" reports.
      child.send(request, () => undefined);
    },
    kill() {
      child.kill("SIGKILL");
      // A command need not wait while the system frees the child's memory.
      child.stdout?.destroy();
      child.stderr?.destroy();
      child.channel?.unref();
      child.unref();
    },
  };
}

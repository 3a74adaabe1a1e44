import { reportFault } from "../../harness/faults.ts";
import { capturingConsole } from "../../harness/output.ts";
import { packageSettings } from "../course-packages.ts";

const ignore = (): void => undefined;
const output = {
  isTTY: false,
  write: (text: unknown): void => capturingConsole.log(String(text).trimEnd()),
};

const nanoseconds = (): number => Math.round(performance.now() * 1e6);

function hrtime([seconds, nanos]: [number, number] = [0, 0]): [number, number] {
  const elapsed = nanoseconds() - seconds * 1e9 - nanos;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}

/** Stands in for `process`. It has no `versions.node`, or packages would take this for Node. */
export const sandboxProcess = {
  env: {} as Record<string, string | undefined>,
  argv: [],
  platform: "linux",
  arch: "wasm32",
  pid: 1,
  version: "",
  versions: {},
  stdout: output,
  stderr: output,
  cwd: (): string => "/",
  hrtime: Object.assign(hrtime, { bigint: (): bigint => BigInt(nanoseconds()) }),
  memoryUsage: (): object => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 }),
  uptime: (): number => performance.now() / 1000,
  on: ignore,
  once: ignore,
  off: ignore,
  removeListener: ignore,
  emitWarning: ignore,
  nextTick(callback: (...args: unknown[]) => void, ...args: unknown[]): void {
    queueMicrotask(() => callback(...args));
  },
  exit(code?: number): never {
    const error = new Error(
      `process.exit(${code ?? ""}) was called, which would end the tests. Return or throw instead.`,
    );
    reportFault({ kind: "exit", error });
    throw error;
  },
};

export function resetEnvironment(): void {
  sandboxProcess.env = { NODE_ENV: "test", ...packageSettings };
}

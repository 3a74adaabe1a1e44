import { reportFault } from "../../harness/faults.ts";
import { capturingConsole } from "../../harness/output.ts";

const ignore = (): void => undefined;
const output = {
  isTTY: false,
  write: (text: unknown): void => capturingConsole.log(String(text).trimEnd()),
};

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

export function resetEnvironment(variables: Record<string, string> = {}): void {
  sandboxProcess.env = { MASTRA_TELEMETRY_DISABLED: "1", MASTRA_OFFLINE: "1", ...variables };
}

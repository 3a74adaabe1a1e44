import { forgetTimer } from "../../../harness/waits.ts";

/**
 * What bundled packages call. An interval that a package unrefs is housekeeping, such as Mastra's
 * heartbeats. No test waits for it, so it must not hide a promise that can never settle.
 */
export function setInterval(...args: Parameters<typeof globalThis.setInterval>): object {
  const timer = globalThis.setInterval(...args);
  const unref = (): object => {
    forgetTimer(timer);
    return timer;
  };
  return Object.defineProperty(timer, "unref", { value: unref });
}

// What bundled packages call. A long timer that a package unrefs is housekeeping, such as Mastra's
// heartbeats. No test waits for it, so it must not hide a promise that can never settle.
import { forgetTimer } from "../../../harness/waits.ts";

type Arguments = [callback: () => void, delayMs?: number];

const minHousekeepingMs = 5000;

function forgetOnUnref(timer: object, [, delayMs = 0]: Arguments): object {
  const unref = (): object => {
    forgetTimer(timer);
    return timer;
  };
  if (delayMs >= minHousekeepingMs) Object.defineProperty(timer, "unref", { value: unref });
  return timer;
}

export const setTimeout = (...args: Arguments): object =>
  forgetOnUnref(globalThis.setTimeout(...args), args);

export const setInterval = (...args: Arguments): object =>
  forgetOnUnref(globalThis.setInterval(...args), args);

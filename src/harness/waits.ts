// What code in a sandbox can be waiting for. With no files and no network, there are only timers
// and the runtime's own downloads, so a test that waits for neither will never end.

/** Shorter timers only let other work run. */
const minPauseMs = 5;

/** The timers that are set, with their delays. */
const timers = new Map<object, number>();
let paused = 0;
let fired = 0;
let downloads = 0;
const downloaded = new Map<string | undefined, Promise<unknown>>();
let downloadListener: ((failure?: unknown) => void) | undefined;

export function timerSet(timer: object, delayMs: number): void {
  timers.set(timer, delayMs);
}

/** It was cleared, or is done, or is the harness's own. */
export function forgetTimer(timer: object): void {
  timers.delete(timer);
}

export function timerFired(timer: object): void {
  const delayMs = timers.get(timer);
  if (delayMs === undefined) return;
  fired++;
  if (delayMs >= minPauseMs) paused += delayMs;
}

export const setTimers = (): object[] => [...timers.keys()];

/** The total length of the pauses that have ended. */
export const pausedMs = (): number => paused;

export const isPausing = (): boolean => [...timers.values()].some((ms) => ms >= minPauseMs);

/** Stays the same while no timer is set or fires. While one is set, it equals nothing. */
export const timerActivity = (): number => (timers.size > 0 ? NaN : fired);

export const isDownloading = (): boolean => downloads > 0;

/** The listener hears when downloads begin and end, and why one failed. It replaces any other. */
export function onDownloads(listener: (failure?: unknown) => void): void {
  downloadListener = listener;
}

/**
 * Fetches and evaluates a part of the runtime. Mastra imports some parts again for each call, which
 * in a browser waits for a task, so a part with a name is asked for only once.
 */
export function download<Result>(start: () => Promise<Result>, name?: string): Promise<Result> {
  const known = downloaded.get(name);
  if (known) return known as Promise<Result>;
  if (downloads++ === 0) downloadListener?.();
  const result = start();
  void result
    .then(() => name && downloaded.set(name, result))
    .catch((error: unknown) => downloadListener?.(error))
    .then(() => --downloads === 0 && downloadListener?.());
  return result;
}

/** On two cores, other work during a run slows it by more than that work gains. */
export const hasCoreToSpare = (): boolean => navigator.hardwareConcurrency > 2;

/** Whether a second sandbox may load while one runs. Only Chromium tells its memory, in gigabytes. */
export function hasRoomForTwo(): boolean {
  const { deviceMemory = 8 } = navigator as Navigator & { deviceMemory?: number };
  return hasCoreToSpare() && deviceMemory > 4;
}

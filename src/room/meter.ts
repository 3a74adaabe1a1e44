/** Counts something for each sender. Every count starts again when the window of time ends. */
export interface Meter {
  counts(): ReadonlyMap<string, number>;
  used(sender: string): number;
  /** Gives a function that corrects the amount, in the window in which it was counted. */
  add(sender: string, amount: number): (actual: number) => void;
  renewsInMs(): number;
}

export function createMeter(windowMs: number): Meter {
  let window = { start: Date.now(), counts: new Map<string, number>() };

  function current(): typeof window {
    // The clock can be put back.
    const ended = Math.abs(Date.now() - window.start) >= windowMs;
    if (ended) window = { start: Date.now(), counts: new Map() };
    return window;
  }

  return {
    counts: () => current().counts,
    used: (sender) => current().counts.get(sender) ?? 0,
    add(sender, amount) {
      const { counts } = current();
      const change = (by: number): void => void counts.set(sender, (counts.get(sender) ?? 0) + by);
      change(amount);
      return (actual) => change(actual - amount);
    },
    renewsInMs: () => current().start + windowMs - Date.now(),
  };
}

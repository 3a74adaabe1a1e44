const sampleMs = 150;

/** A longer gap between two readings of the clock means that something else had the processor. */
const gapMs = 1.5;

/**
 * How many times slower a busy sandbox is running than it would with a core to itself. This spins
 * to find out: a page has no load average, Windows has none either, and a container's is wrong.
 */
export function measureSlowdown(): number {
  const start = performance.now();
  let last = start;
  let ranMs = 0;
  while (last - start < sampleMs) {
    const now = performance.now();
    if (now - last < gapMs) ranMs += now - last;
    last = now;
  }
  // The spinning itself adds one to the threads that share the cores.
  return Math.max(1, (last - start) / Math.max(ranMs, 1) - 1 / navigator.hardwareConcurrency);
}

import { setImmediate } from "node:timers/promises";

const sampleMs = 200;
const sliceMs = 5;
const maxSlowdown = 6;

function cpuMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/**
 * How many times slower code runs now than it would with a core to itself. This spins to find
 * out, because the load average is absent on Windows and wrong in a container.
 */
export async function measureSlowdown(): Promise<number> {
  const start = { wall: performance.now(), cpu: cpuMs() };
  while (performance.now() - start.wall < sampleMs) {
    const sliceEnd = performance.now() + sliceMs;
    while (performance.now() < sliceEnd);
    await setImmediate();
  }
  const slowdown = (performance.now() - start.wall) / (cpuMs() - start.cpu);
  return Math.min(Math.max(slowdown, 1), maxSlowdown);
}

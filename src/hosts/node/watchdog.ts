// A second thread in the sandbox's process. The code under test can block the first, but not this
// one, so it still reports the process's use, and still notices when the grader is gone.
import { writeSync } from "node:fs";

const sampleMs = 100;
const reportsFd = 1;
const neverChanged = new Int32Array(new SharedArrayBuffer(4));

function computedMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

let last = { computed: computedMs(), at: performance.now() };
for (;;) {
  Atomics.wait(neverChanged, 0, 0, sampleMs);
  const now = { computed: computedMs(), at: performance.now() };
  // The collector's threads can make the process use more than one core.
  const ms = Math.min(now.computed - last.computed, now.at - last.at);
  last = now;
  try {
    writeSync(reportsFd, `${ms} ${process.memoryUsage.rss()}\n`);
  } catch (error) {
    // A full pipe means only that the grader is paused.
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") process.kill(process.pid, "SIGKILL");
  }
}

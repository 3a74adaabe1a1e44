// Kills a real process in the middle of your import, and recovers in another.
// It uses the offline model and the made-up sample data.
import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const FATAL_DOCUMENT = "lock-invoice";
const folder = mkdtempSync(join(tmpdir(), "import-crash-"));

function startWorker(...args: string[]): ChildProcess {
  return fork(join(import.meta.dirname, "import-worker.ts"), args, {
    env: {
      ...process.env,
      MASTRA_TELEMETRY_DISABLED: "1",
      // A lock normally outlives its holder by up to 15 seconds.
      MASTRA_AGENT_THREAD_LEASE_TTL_MS: "3000",
    },
  });
}

const first = startWorker("first", folder, FATAL_DOCUMENT);
first.once("message", () => first.kill("SIGKILL"));
await once(first, "exit");

if (first.killed) {
  console.log(`\nKilled process ${first.pid} with ${first.signalCode}.\n`);
  const [code] = await once(startWorker("second", folder), "exit");
  console.log(`\nThe two databases are in ${folder}`);
  process.exitCode = code ?? 1;
} else {
  console.error(
    `The import never got to ${FATAL_DOCUMENT}. Finish stages 08 and 09 first.`,
  );
  process.exitCode = 1;
}

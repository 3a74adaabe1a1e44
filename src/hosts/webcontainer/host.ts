import type { WebContainerProcess } from "@webcontainer/api";
import type { Host } from "../host.ts";
import type { Sandbox, SandboxListener } from "../sandbox.ts";
import { createSandboxHost } from "../sandbox-host.ts";
import { type Container, runnerFolder } from "./container.ts";
import { decodeLine, splitLines } from "./wire.ts";

let requests = 0;

async function watchProcess(
  process: WebContainerProcess,
  listener: SandboxListener,
): Promise<void> {
  // Only Node itself prints an error here, and it does so when it dies.
  let cause = "";
  const write = splitLines((line) => {
    const message = decodeLine(line);
    if (message) listener.onMessage(message);
    else cause ||= /^(\w*Error\b|FATAL ERROR).*/.exec(line)?.[0] ?? "";
  });
  const reading = process.output.pipeTo(new WritableStream({ write }));
  // The output need not end when the process does.
  const code = await Promise.race([process.exit, reading.then(() => process.exit)]);
  listener.onExit(`The test process ended with code ${code}. ${cause}`.trim(), "killed");
}

function startProcess(ready: Promise<Container>, listener: SandboxListener): Sandbox {
  const lost = (error: unknown): void =>
    listener.onExit(error instanceof Error ? error.message : String(error), "killed");
  const started = ready.then(async (container) => {
    const process = await container.spawn("node", [`${runnerFolder}/webcontainer.js`]);
    watchProcess(process, listener).catch(lost);
    return { fs: container.fs, process, input: process.input.getWriter() };
  });
  let sent: Promise<unknown> = started.catch(lost);
  let killed = false;

  return {
    send(request) {
      sent = sent
        .then(async () => {
          const { fs, input } = await started;
          if (killed) return;
          const path = `.workshop/request-${++requests}.json`;
          await fs.writeFile(path, JSON.stringify(request));
          await input.write(`${path}\n`);
        })
        .catch(lost);
    },
    kill() {
      killed = true;
      started.then(({ process }) => process.kill(), lost);
    },
  };
}

/** Runs tests in Node processes of a container with the workspace mounted. It may be booting. */
export function createWebContainerHost(ready: Promise<Container>): Host {
  // A failure to boot is reported by the run that meets it.
  ready.catch(() => undefined);
  return createSandboxHost((listener) => startProcess(ready, listener));
}

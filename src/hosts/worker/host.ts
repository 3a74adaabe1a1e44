import type { Host } from "../host.ts";
import type { SandboxMessage } from "../sandbox.ts";
import { createSandboxHost } from "../sandbox-host.ts";

/** Runs tests in Web Workers. `workerUrl` is the address of the runtime's worker.js. */
export function createWorkerHost(workerUrl: string | URL): Host {
  return createSandboxHost(({ onMessage, onExit }) => {
    const worker = new Worker(workerUrl, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<SandboxMessage>) => onMessage(data);
    worker.onerror = ({ message }) =>
      onExit(message || "Its files did not load. Check the connection, and run again.", "download");
    return { send: (request) => worker.postMessage(request), kill: () => worker.terminate() };
  });
}

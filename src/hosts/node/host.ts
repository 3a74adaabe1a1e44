import { rm } from "node:fs/promises";
import type { Host } from "../host.ts";
import type { Sandbox, SandboxListener, SandboxRequest, StartSandbox } from "../sandbox.ts";
import { createSandboxHost } from "../sandbox-host.ts";
import { startChild } from "./child.ts";
import { kindFor, provideSnapshot, type SnapshotKind } from "./snapshots.ts";

/** Starts from the snapshot once there is one, and again without it if it proves damaged. */
function startSandbox(listener: SandboxListener, provided: Promise<string | undefined>): Sandbox {
  let unanswered: SandboxRequest[] | undefined = [];
  let child: Sandbox | undefined;
  let killed = false;

  function start(snapshot?: string): void {
    if (killed) return;
    const requests = unanswered ?? [];
    const rehearses = requests.some(({ solutions }) => solutions);
    child = startChild(
      { snapshot, rehearses },
      {
        onMessage(message) {
          unanswered = undefined;
          listener.onMessage(message);
        },
        onExit(reason, interrupted) {
          if (!snapshot || !unanswered || !interrupted || killed) {
            return listener.onExit(reason, interrupted);
          }
          child?.kill();
          void rm(snapshot, { force: true }).catch(() => undefined);
          start();
        },
      },
    );
    for (const request of requests) child.send(request);
  }

  provided.then(start).catch(({ message }: Error) => listener.onExit(message, true));
  return {
    send(request) {
      unanswered?.push(request);
      child?.send(request);
    },
    kill() {
      killed = true;
      child?.kill();
    },
  };
}

/**
 * Runs tests in child processes that can read the runtime and nothing else.
 * Their snapshots are kept in `folder`, or else in the usual place.
 */
export function createNodeHost(folder?: string): Host {
  const starts: Record<SnapshotKind, StartSandbox> = {
    small: (listener) => startSandbox(listener, provideSnapshot("small", folder)),
    mastra: (listener) => startSandbox(listener, provideSnapshot("mastra", folder)),
  };
  return createSandboxHost(starts.small, (jobs) => starts[kindFor(jobs)]);
}

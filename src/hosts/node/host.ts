import { rm } from "node:fs";
import type { Host } from "../host.ts";
import type { Sandbox, SandboxListener, SandboxRequest, StartSandbox } from "../sandbox.ts";
import { createSandboxHost, type SandboxHostOptions } from "../sandbox-host.ts";
import { startChild } from "./child.ts";
import { kindFor, provideImage, type ImageKind } from "./images.ts";

/** Starts from the image once there is one, and again without it if it proves damaged. */
function startSandbox(listener: SandboxListener, provided: Promise<string | undefined>): Sandbox {
  let unanswered: SandboxRequest[] | undefined = [];
  let child: Sandbox | undefined;
  let killed = false;

  function start(image?: string): void {
    if (killed) return;
    const requests = unanswered ?? [];
    const started: Sandbox = startChild(image, {
      onMessage(message) {
        if (message.type !== "computed") unanswered = undefined;
        listener.onMessage(message);
      },
      onExit(reason, cause) {
        if (child !== started) return;
        if (!image || !unanswered || killed) return listener.onExit(reason, cause);
        started.kill();
        rm(image, { force: true }, () => undefined);
        start();
      },
    });
    child = started;
    for (const request of requests) child.send(request);
  }

  provided.then(start).catch(({ message }: Error) => listener.onExit(message, "killed"));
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
 * Their images are kept in `folder`, or else in the usual place.
 */
export function createNodeHost(
  folder?: string,
  { shareSandbox }: Pick<SandboxHostOptions, "shareSandbox"> = {},
): Host {
  const starts: Record<ImageKind, StartSandbox> = {
    small: (listener) => startSandbox(listener, provideImage("small", folder)),
    full: (listener) => startSandbox(listener, provideImage("full", folder)),
  };
  return createSandboxHost(starts.small, { choose: (job) => starts[kindFor(job)], shareSandbox });
}

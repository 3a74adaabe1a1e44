import type { Files } from "../course/course.ts";
import type { RunEvent } from "../harness/events.ts";
import type { StageJob } from "../harness/job.ts";

export interface SandboxRequest {
  type: "preload" | "run";
  job: StageJob;
  /** The course's own solutions, to rehearse a preloaded job on. */
  solutions?: Files;
}

export type SandboxMessage =
  | RunEvent
  | { type: "preloaded" }
  /** The runtime itself could not load. */
  | { type: "broken"; message: string }
  /** Sent while the event loop turns, which tells a promise that never settles from a loop. */
  | { type: "alive" };

export interface SandboxListener {
  onMessage(message: SandboxMessage): void;
  /** The sandbox is gone. `interrupted` says that the code in it was not to blame. */
  onExit(reason: string, interrupted: boolean): void;
}

/** A worker or a process that runs the harness. It is all that a new host has to provide. */
export interface Sandbox {
  send(request: SandboxRequest): void;
  kill(): void;
}

export type StartSandbox = (listener: SandboxListener) => Sandbox;

import type { Files } from "../course/course.ts";
import type { Cause } from "../harness/cause.ts";
import type { CompiledModule } from "../harness/compile/compile.ts";
import type { RunEvent } from "../harness/events.ts";
import type { SentJob } from "./job-in-transit.ts";

export interface SandboxRequest {
  type: "preload" | "run";
  job: SentJob;
  /** The course's own solutions, to rehearse a preloaded job on. */
  solutions?: Files;
}

/** Loading is the runtime's own work, and pausing is waiting on a timer. */
export type Activity = "loading" | "pausing" | "working";

export type SandboxMessage =
  | RunEvent
  | { type: "preloaded" }
  /** Sent before any of the job's code has run, so later sandboxes can trust it. */
  | { type: "compiled"; file: string; source: string; compiled: CompiledModule }
  /** A part of the runtime itself could not load. */
  | { type: "broken"; message: string }
  /** Sent while the event loop turns. */
  | { type: "alive"; activity: Activity }
  /** Processor time used since the last such message. Only some hosts can measure it. */
  | { type: "computed"; ms: number };

export interface SandboxListener {
  onMessage(message: SandboxMessage): void;
  /** The sandbox is gone. */
  onExit(reason: string, cause: Cause): void;
}

/** A worker or a process that runs the harness. It is all that a new host has to provide. */
export interface Sandbox {
  send(request: SandboxRequest): void;
  kill(): void;
}

export type StartSandbox = (listener: SandboxListener) => Sandbox;

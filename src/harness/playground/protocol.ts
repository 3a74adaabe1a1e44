// The plain data that passes between the page and the worker.
import type { Files } from "../../course/course.ts";
import type { Failure, SourceLocation } from "../report.ts";
import type { AgentView, Form, LiveService, Playground, Values, View } from "./declaration.ts";
import type { GraphNode } from "./graph.ts";
import type { Run } from "./run.ts";
import type { Picture, Section } from "./section.ts";

export interface ViewOutline {
  kind: View["kind"];
  title: string;
  intro?: string;
  form?: Form;
  samples?: AgentView["samples"];
  resume?: { label: string; choices: string[] };
  crashable?: boolean;
  stoppable?: boolean;
}

/** A declaration without its functions. */
export interface Outline extends Omit<Playground, "views"> {
  views: ViewOutline[];
}

export interface ToolPart {
  type: "tool";
  id: string;
  name: string;
  status: "running" | "waiting" | "declined" | "success" | "failed";
  args: unknown;
  result?: unknown;
  errorAt?: SourceLocation;
  workflow?: { graph: GraphNode[]; run: Run };
}

export interface TextPart {
  type: "text";
  text: string;
  /** By address. */
  pictures?: Record<string, Picture>;
}

export interface ChatMessage {
  role: "user" | "assistant";
  parts: (TextPart | ToolPart)[];
}

/** A tool call at which an agent's run has stopped, until a person answers. */
export interface WaitingCall {
  runId: string;
  id: string;
  name: string;
  /** Otherwise the tool has suspended itself, and wants resume data. */
  requiresApproval: boolean;
  /** The call's arguments, or what the tool suspended with. */
  details: unknown;
}

export interface ListedRun {
  id: string;
  /** It is suspended or interrupted, so it needs someone to move it on. */
  waiting: boolean;
  input?: unknown;
}

/** The question of a suspended step. It stays up while an answer is being tried. */
export interface Gate {
  runId: string;
  path: string;
  document: Record<string, unknown>;
}

/** All that a view shows. An update replaces the fields that it has. */
export interface ViewState {
  sections?: Section[];
  graph?: GraphNode[];
  run?: Run;
  /** Every stored run, the newest first. */
  runs?: ListedRun[];
  gate?: Gate;
  instructions?: string;
  /** Absent for an agent without memory. */
  threads?: { id: string; title: string }[];
  threadId?: string;
  messages?: ChatMessage[];
  waiting?: WaitingCall[];
}

export interface Sampling {
  temperature?: number;
  topP?: number;
}

export type Action =
  /** Shows the run or thread `id`, or the latest if there is none such. The thread "" is a new one. */
  | { type: "load"; id?: string }
  | { type: "submit"; values: Values }
  | { type: "press"; action: string; data: unknown; values: Values; keep: Section[] }
  | { type: "resume"; runId: string; choice: number; document: unknown }
  | { type: "rerun"; runId: string; path: string }
  | { type: "continue"; runId: string }
  | { type: "answer"; threadId?: string; callId: string; data: unknown }
  | { type: "say"; threadId?: string; text: string; sampling: Sampling };

export type Show = (update: ViewState) => void;
export type Driver = (action: Action, show: Show, signal: AbortSignal) => Promise<void>;

export interface LiveChoice {
  service: LiveService;
  values: Values;
}

/** What outlives a worker. */
export interface Stored {
  databases: Record<string, Uint8Array>;
  notes: Record<string, unknown>;
}

export interface RequestData {
  url: string;
  method: string;
  headers: [string, string][];
  body: string;
}

/** A response crosses to the worker in pieces, so that a reply can stream. */
export type ResponsePiece =
  | { status: number; headers: [string, string][] }
  | { bytes: Uint8Array }
  | { end: true }
  | { error: string };

/** What the worker is asked to do. It does one at a time. */
export type Task =
  | { type: "open"; files: Files; learnerPaths: string[]; stored?: Stored; settings: Values }
  | { type: "act"; view: number; action: Action; identity: string };

export type PageMessage =
  | Task
  | { type: "response"; id: number; piece: ResponsePiece }
  | { type: "crash" }
  | { type: "abort" };

/** Ends the task that is in progress. */
export interface Outcome {
  outline?: Outline;
  stored?: Stored;
  failure?: Failure;
  /** The worker must not be used again. */
  dead?: boolean;
}

export type WorkerMessage =
  /** Sent twice a second while workspace code may be running. An endless loop silences it. */
  | { type: "alive" }
  /** A loop in the learner's code has been going for a while, and still is. */
  | { type: "looping"; location: SourceLocation }
  | { type: "update"; update: ViewState }
  | { type: "output"; text: string }
  | { type: "request"; id: number; request: RequestData }
  /** The code has given up on a request, so the service should stop working on it. */
  | { type: "abandon"; id: number }
  | { type: "done"; outcome: Outcome };

/** Where a stage's declaration is linked, among the workspace's files. */
export const declarationPath = "playground.ts";

/** The chosen identity if the stage has it, or else the stage's first. */
export function signedIn(
  stage: Pick<Playground, "identities"> | undefined,
  chosen: string,
): string {
  const identities = stage?.identities ?? [];
  return (identities.find(({ id }) => id === chosen) ?? identities[0])?.id ?? "";
}

/** The run or thread that was asked for, unless it is gone, as when another tab has cleared it. */
export function idToShow(stored: { id: string }[], asked: string | undefined): string | undefined {
  return (stored.find(({ id }) => id === asked) ?? stored[0])?.id;
}

// What passes between "Try it" and its worker.
export type {
  Field,
  Form,
  LiveService,
  Playground,
  PlaygroundContext,
  Question,
  Values,
  View,
} from "../harness/playground/declaration.ts";
export { type GraphNode, listSteps, type StepNode } from "../harness/playground/graph.ts";
export {
  callService,
  checkChoice,
  createAllowance,
  originOf,
  publicSettings,
} from "../harness/playground/live.ts";
export {
  type Action,
  type ChatMessage,
  type Gate,
  type ListedRun,
  type LiveChoice,
  type Outcome,
  type Outline,
  type PageMessage,
  type RequestData,
  type Sampling,
  signedIn,
  type Stored,
  type Task,
  type TextPart,
  type ToolPart,
  type ViewOutline,
  type ViewState,
  type WaitingCall,
  type WorkerMessage,
} from "../harness/playground/protocol.ts";
export { sendResponse } from "../harness/playground/relay.ts";
export { errorText, rerunObstacle, type Run, type StepState } from "../harness/playground/run.ts";
export type { Picture, ScoreChart, Section, Span } from "../harness/playground/section.ts";
export type { HandReply, Shape, ShownRequest } from "../harness/playground/by-hand.ts";

// What a stage's playground.ts is written against. Types only: a declaration is linked among
// the learner's files, where this module does not exist.
import type { Agent } from "@mastra/core/agent";
import type { RequestContext } from "@mastra/core/request-context";
import type { AnyWorkflow } from "@mastra/core/workflows";
import type { Run } from "./run.ts";
import type { Picture, Section } from "./section.ts";

export type { HandReply, ShownRequest } from "./by-hand.ts";
export type { Run } from "./run.ts";
export type * from "./section.ts";

export type Values = Record<string, string>;
export type Sections = AsyncIterable<Section> | Iterable<Section>;

/** Something in a form that may belong to one identity, and is then hidden from the others. */
interface Offer {
  label: string;
  onlyFor?: string;
}

export interface Field {
  name: string;
  label: string;
  value?: string;
  /** How many lines it shows. One by default. */
  lines?: number;
  /** Set in a fixed-width font, across the whole form. */
  code?: boolean;
  /** Makes the field a menu. The first is chosen at the start. */
  options?: (Offer & { value: string })[];
}

export interface Form {
  fields: Field[];
  /** A sample fills in the fields that it names. It leaves the others alone, and runs nothing. */
  samples?: (Offer & { values: Values })[];
  /** The button's text. */
  submit: string;
}

interface Titled {
  title: string;
  intro?: string;
}

/** Calls a function, and shows each section as it is yielded. */
export interface FormView extends Titled {
  kind: "form";
  form: Form;
  /** What to show each time that the view is opened. */
  load?(): Sections;
  /** Offers "Stop", which aborts the signal that `run` or an action was given. */
  stoppable?: boolean;
  run(values: Values, signal: AbortSignal): Sections;
  /** What the buttons in sections call, with the button's data and what the form holds now. */
  actions?: Record<string, (data: unknown, values: Values, signal: AbortSignal) => Sections>;
}

export interface Resume {
  /** Names the editable JSON, which starts as what the step suspended with. */
  label: string;
  /** `resumeData` gets the JSON as edited and as first shown, and throws to refuse it. */
  choices: { label: string; resumeData(document: unknown, asked: unknown): unknown }[];
  /** A step that suspends again has refused the answer. This field of its payload says why. */
  reasonField?: string;
}

export interface WorkflowView extends Titled {
  kind: "workflow";
  form: Form;
  /**
   * Called once. The workflow must be registered with storage. It comes wrapped because a
   * workflow has a `then` method, so that awaiting a bare one never ends.
   */
  open(): { workflow: AnyWorkflow } | Promise<{ workflow: AnyWorkflow }>;
  input(values: Values): unknown;
  requestContext?(): RequestContext;
  resume?: Resume;
  /** Continues a run whose worker died. Declaring it offers "Crash now" while a run is going. */
  recover?(runId: string): Promise<unknown>;
  /** Called before a run starts, resumes, re-runs or continues. */
  beforeMove?(runId: string): void;
  /** What to show about a run that is not moving. */
  report?(run: Run): Sections;
}

export interface AgentView extends Titled {
  kind: "agent";
  /** One-click messages. */
  samples?: string[];
  /** Called once. */
  open(): Agent | Promise<Agent>;
  requestContext?(): RequestContext;
  /** The picture behind an address in a reply. No other address is ever loaded. */
  picture?(url: string): Picture | undefined;
}

export type View = FormView | WorkflowView | AgentView;

export interface LiveSetting {
  name: string;
  label: string;
  placeholder?: string;
  /** Makes it a secret, and says where in a request it may go. */
  secret?: { header: string } | { formField: string };
}

/** A real service that a learner may switch on. */
export interface LiveService {
  title: string;
  /** What it costs or exposes. */
  warning: string;
  /** Settings that are added when it is on. */
  enables: Values;
  settings: LiveSetting[];
  address: string;
  /** The setting, if any, that replaces `address`. */
  addressSetting?: string;
  /** The settings that name a model. With them, the picker offers models that need no key too. */
  modelSettings?: string[];
  /** The setting that holds a call's time limit, in seconds. */
  timeoutSetting?: string;
  /** It cannot be switched on while all of these settings are blank. */
  needsOneOf?: string[];
  /** Each request waits for the learner's agreement, unless it is for this path. */
  askBefore?: Question & { except: string };
}

export interface Playground {
  views: View[];
  /** Who can be signed in. The first is, at the start. */
  identities?: { id: string; label: string }[];
  /** The note is shown for as long as the first service is off. */
  live?: { offlineNote: string; services: LiveService[] };
}

export interface PlaygroundContext {
  /** The id of whoever is signed in now, or "" where the stage declares no identities. */
  readonly identity: string;
  /**
   * The live settings, with a stand-in text for each secret. Empty while offline. While the
   * learner is the model, `BE_THE_MODEL` is the address that answers a posted `ShownRequest`.
   */
  readonly settings: Values;
  /** Reaches the services that are switched on, and nothing else. */
  readonly fetch: typeof fetch;
  /** JSON that is kept, like every SQLite file, across reloads and crashes. */
  readonly notes: Record<string, unknown>;
}

export interface Question {
  title: string;
  text: string;
  /** The text of the button that agrees. */
  agree: string;
  /** A pattern for the names of the request's form fields whose values are quoted. */
  quote?: string;
}

/** The default export of a stage's playground.ts. It must not call the learner's code itself. */
export type Declaration = (context: PlaygroundContext) => Playground;

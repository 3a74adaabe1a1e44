import { createAgentDriver } from "./agent-driver.ts";
import type { Declaration, PlaygroundContext, View } from "./declaration.ts";
import { createFormDriver } from "./form-driver.ts";
import {
  type Action,
  type Driver,
  type Outline,
  type Show,
  signedIn,
  type ViewOutline,
} from "./protocol.ts";
import { createWorkflowDriver } from "./workflow-driver.ts";

/** One stage's playground, on one version of the learner's code. */
export interface Session {
  outline: Outline;
  act(
    view: number,
    action: Action,
    identity: string,
    show: Show,
    signal?: AbortSignal,
  ): Promise<void>;
}

export function openSession(
  declare: Declaration,
  surroundings: Omit<PlaygroundContext, "identity">,
): Session {
  const context = { ...surroundings, identity: "" };
  const { views, ...rest } = declare(context);
  const drivers = views.map((view) => createDriver(view, () => context.identity));
  return {
    outline: { ...rest, views: views.map(outlineOf) },
    async act(view, action, identity, show, signal = new AbortController().signal) {
      context.identity = signedIn(rest, identity);
      await drivers[view]?.(action, show, signal);
    },
  };
}

function createDriver(view: View, identity: () => string): Driver {
  if (view.kind === "form") return createFormDriver(view);
  if (view.kind === "workflow") return createWorkflowDriver(view, identity);
  return createAgentDriver(view, identity);
}

function outlineOf(view: View): ViewOutline {
  const heading = { kind: view.kind, title: view.title, intro: view.intro };
  if (view.kind === "agent") return { ...heading, samples: view.samples };
  if (view.kind === "form") return { ...heading, form: view.form, stoppable: view.stoppable };
  const resume = view.resume && {
    label: view.resume.label,
    choices: view.resume.choices.map(({ label }) => label),
  };
  return { ...heading, form: view.form, crashable: Boolean(view.recover), resume };
}

import type { ComponentChildren, JSX } from "preact";
import type { PlaygroundProps } from "../../workbench/playground-props.ts";
import type { Controller } from "../model/controller.ts";
import { textOf } from "./format.ts";

export interface ViewProps extends Pick<PlaygroundProps, "showLocation"> {
  controller: Controller;
}

interface TroubleProps {
  title?: string;
  message: string;
  children?: ComponentChildren;
}

export function Trouble({ title, message, children }: TroubleProps): JSX.Element {
  const unwritten = message.includes("Not implemented");
  return (
    <div class={`notice pg-problem ${unwritten ? "warn" : "bad"}`} role="alert">
      {title && <strong>{title}</strong>}
      {unwritten && (
        <strong>This runs your own code, and part of it is still to be written.</strong>
      )}
      <p class="pg-text">{textOf(message)}</p>
      {children}
    </div>
  );
}

export function Problem({ controller, showLocation }: ViewProps): JSX.Element | null {
  if (!controller.problem.value) return null;
  const { message, location } = controller.problem.value;
  return (
    <Trouble message={message}>
      {location && (
        <button class="link" onClick={() => showLocation(location)}>
          {location.file}:{location.line}
        </button>
      )}
    </Trouble>
  );
}

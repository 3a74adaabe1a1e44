import type { JSX } from "preact";
import type { PlaygroundProps } from "../../workbench/playground-props.ts";
import type { Controller } from "../model/controller.ts";

export interface ViewProps extends Pick<PlaygroundProps, "showLocation"> {
  controller: Controller;
}

export function Problem({ controller, showLocation }: ViewProps): JSX.Element | null {
  if (!controller.problem.value) return null;
  const { message, location } = controller.problem.value;
  const unwritten = message.startsWith("Not implemented");
  return (
    <div class={`notice pg-problem ${unwritten ? "warn" : "bad"}`} role="alert">
      {unwritten && (
        <strong>This runs your own code, and part of it is still to be written.</strong>
      )}
      <p class="pg-text">{message}</p>
      {location && (
        <button class="link" onClick={() => showLocation(location)}>
          {location.file}:{location.line}
        </button>
      )}
    </div>
  );
}

import type { ComponentChildren, JSX } from "preact";
import type { SourceLocation } from "#engine/judging";
import type { PlaygroundProps } from "../../workbench/playground-props.ts";
import type { Controller } from "../model/controller.ts";
import { textOf } from "./format.ts";
import { useInSight } from "./in-sight.ts";

export interface ViewProps extends Pick<PlaygroundProps, "showLocation"> {
  controller: Controller;
}

interface TroubleProps {
  title?: string;
  message: string;
  /** Says why it may no longer hold, and makes it a quiet note. */
  outdated?: string;
  children?: ComponentChildren;
}

/** An error. It scrolls into sight, since the button that caused it may be far away. */
export function Trouble({ title, message, outdated, children }: TroubleProps): JSX.Element {
  const box = useInSight(!outdated && message);
  const unwritten = !outdated && message.includes("Not implemented");
  const tone = outdated ? "" : unwritten ? "warn" : "bad";
  return (
    <div ref={box} class={`notice pg-problem ${tone}`} role={outdated ? undefined : "alert"}>
      {title && <strong>{title}</strong>}
      {unwritten && (
        <strong>This runs your own code, and part of it is still to be written.</strong>
      )}
      <p class="pg-text">{textOf(message)}</p>
      {outdated ? <p class="muted">{outdated}</p> : children}
    </div>
  );
}

export function LineLink({
  location,
  showLocation,
}: Pick<ViewProps, "showLocation"> & { location?: SourceLocation }): JSX.Element | null {
  if (!location) return null;
  return (
    <button class="link" onClick={() => showLocation(location)}>
      {location.file}:{location.line}
    </button>
  );
}

export const editedSince =
  "You have edited your code since. Run it again to see if this still holds.";

export function Problem(props: ViewProps & { title?: string }): JSX.Element | null {
  const { controller, showLocation, title } = props;
  if (!controller.problem.value) return null;
  const { message, location, during } = controller.problem.value;
  const outdated = during && controller.edited.value ? editedSince : undefined;
  return (
    <Trouble title={title} message={message} outdated={outdated}>
      <LineLink location={location} showLocation={showLocation} />
    </Trouble>
  );
}

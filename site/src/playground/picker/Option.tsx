import type { ComponentChildren, JSX } from "preact";

interface Props {
  /** Options with a group exclude each other. One without is a switch. */
  group?: string;
  title: string;
  summary: string;
  chosen: boolean;
  onChange(): void;
  /** Shown while it is chosen. */
  children?: ComponentChildren;
}

export function Option({ group, title, summary, chosen, onChange, children }: Props): JSX.Element {
  return (
    <div class={chosen ? "picker-option chosen" : "picker-option"}>
      <label>
        <input
          type={group ? "radio" : "checkbox"}
          name={group}
          checked={chosen}
          onChange={onChange}
        />
        <strong>{title}</strong> <span class="muted">{summary}</span>
      </label>
      {chosen && children && <div class="picker-details">{children}</div>}
    </div>
  );
}

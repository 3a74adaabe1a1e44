import type { JSX } from "preact";
import { Icon } from "../../components/Icon.tsx";

export function Dismiss({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <button class="button quiet small" aria-label="Dismiss" onClick={onClick}>
      <Icon name="cross" />
    </button>
  );
}

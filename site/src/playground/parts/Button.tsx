import type { ComponentChildren, JSX } from "preact";

interface Props {
  look?: string;
  /** It stays focusable, so that the keyboard's place is not lost while something runs. */
  waiting?: boolean;
  onPress(): void;
  children: ComponentChildren;
}

export function Button({ look = "", waiting, onPress, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-disabled={waiting}
      onClick={() => waiting || onPress()}
    >
      {children}
    </button>
  );
}

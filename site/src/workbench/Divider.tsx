import type { JSX, TargetedPointerEvent } from "preact";

interface Props {
  /** The lower panel's share of the workbench, in per cent. */
  size: number;
  onResize(size: number): void;
}

const [least, most] = [15, 85];

export function Divider({ size, onResize }: Props): JSX.Element {
  const resize = (to: number): void => onResize(Math.round(Math.min(most, Math.max(least, to))));

  function drag({ currentTarget, pointerId, clientY }: TargetedPointerEvent<HTMLElement>): void {
    const bench = currentTarget.parentElement?.getBoundingClientRect();
    if (!bench || !currentTarget.hasPointerCapture(pointerId)) return;
    resize((100 * (bench.bottom - clientY)) / bench.height);
  }

  function step(event: KeyboardEvent): void {
    const to = { ArrowUp: size + 5, ArrowDown: size - 5, Home: least, End: most }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    resize(to);
  }

  return (
    <div
      class="divider"
      role="separator"
      tabIndex={0}
      aria-label="Height of the results"
      aria-valuemin={least}
      aria-valuemax={most}
      aria-valuenow={size}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onKeyDown={step}
    />
  );
}

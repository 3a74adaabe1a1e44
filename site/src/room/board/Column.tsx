import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Below the last, nobody could read it, so the column scrolls instead. */
const scales = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52];

function fit(column: HTMLElement): void {
  // An unfolded list is being read from close by.
  if (column.querySelector("details[open]")) return;
  for (const scale of scales) {
    column.style.setProperty("--scale", String(scale));
    if (column.scrollHeight <= column.clientHeight) return;
  }
}

/** A column of the board, in the largest type at which all of it is on the screen. */
export function Column({
  name,
  children,
}: {
  name: string;
  children: ComponentChildren;
}): JSX.Element {
  const column = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => fit(column.current!));
  useEffect(() => {
    const observer = new ResizeObserver(() => column.current && fit(column.current));
    observer.observe(column.current!.parentElement!);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={column} class={`board-column ${name}`}>
      {children}
    </div>
  );
}

import type { JSX } from "preact";

const paths = {
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: "M12 7v5l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  compare: "M12 3v18M8 6H4v12h4M16 6h4v12h-4",
  cross: "M6 6l12 12M18 6 6 18",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  folder: "M3 6h6l2 2.5h10V19H3z",
  info: "M12 11v5m0-8v.01M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  more: "m6 9 6 6 6-6",
  next: "M4 12h15m-6-6 6 6-6 6",
  offline:
    "M8 18H7a4.5 4.5 0 0 1-.6-9 6 6 0 0 1 11.4.6 4.3 4.3 0 0 1-.8 8.4h-1M12 12v9m-2.5-2.5L12 21l2.5-2.5",
  pending: "M17 12a5 5 0 1 1-10 0 5 5 0 0 1 10 0",
  play: "M7 5v14l12-7z",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5 21 21",
  slides: "M3 5h18v11H3zM12 16v4m-4 0h8",
  stop: "M6 6h12v12H6z",
  theme: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 3v18M12 9l5-4M12 14l8-6M12 19l9-7",
  warning: "M12 4 2.5 20h19zM12 10v4m0 3v.01",
};

export function Icon({ name }: { name: keyof typeof paths }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

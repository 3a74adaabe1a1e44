import type { JSX } from "preact";

const paths = {
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: "M12 7v5l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  compare: "M12 3v18M8 6H4v12h4M16 6h4v12h-4",
  cross: "M6 6l12 12M18 6 6 18",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  folder: "M3 6h6l2 2.5h10V19H3z",
  hand: "M8 13V5.5a1.5 1.5 0 0 1 3 0V11 4a1.5 1.5 0 0 1 3 0v7-5.5a1.5 1.5 0 0 1 3 0V11 8.5a1.5 1.5 0 0 1 3 0V15a6 6 0 0 1-6 6h-1.5a6 6 0 0 1-5-2.7L4 13.2a1.5 1.5 0 0 1 2.4-1.8z",
  info: "M12 11v5m0-8v.01M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  more: "m6 9 6 6 6-6",
  next: "M4 12h15m-6-6 6 6-6 6",
  offline:
    "M8 18H7a4.5 4.5 0 0 1-.6-9 6 6 0 0 1 11.4.6 4.3 4.3 0 0 1-.8 8.4h-1M12 12v9m-2.5-2.5L12 21l2.5-2.5",
  pending: "M17 12a5 5 0 1 1-10 0 5 5 0 0 1 10 0",
  people:
    "M12.5 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M2.5 20a6.5 6 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18.5 15a6 6 0 0 1 3 5",
  play: "M7 5v14l12-7z",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5 21 21",
  slides: "M3 5h18v11H3zM12 16v4m-4 0h8",
  stop: "M6 6h12v12H6z",
  theme:
    "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 3v18M13.5 4v16M15 4v16M16.5 5v14M18 6v12M19.5 8v8",
  warning: "M12 4 2.5 20h19zM12 10v4m0 3v.01",
};

export function Icon({ name }: { name: keyof typeof paths }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

/** Drawn from its own text, or loaded from an address. */
export type Picture = { svg: string } | { src: string };

export interface Span {
  name: string;
  /** A short word such as "model" or "tool". */
  kind: string;
  /** Since the start of the run. */
  startMs: number;
  durationMs: number;
  inputTokens?: number;
  outputTokens?: number;
  /** `null` where the price is not known. */
  costUsd?: number | null;
  failed?: boolean;
}

export interface ScoreChart {
  /** What is being compared. */
  series: string[];
  /** One value from 0 to 1 for each series, or null where there is none. */
  rows: { label: string; values: (number | null)[] }[];
}

/** Calls one of the view's `actions`. The sections on show stay, unless it replaces them. */
export interface SectionButton {
  label: string;
  action: string;
  data?: unknown;
  quiet?: boolean;
}

export type Tone = "good" | "warn" | "bad";
export type Cell = string | number | boolean | null | undefined;

/** A titled card. Its parts are drawn in the order of these fields. */
export interface Section {
  /** A later section with the same title takes this one's place. */
  title: string;
  badge?: { text: string; tone?: Tone };
  text?: string;
  facts?: Record<string, Cell>;

  picture?: Picture & { alt: string };
  spans?: Span[];
  chart?: ScoreChart;
  /** The first row's keys are the headings. */
  table?: Record<string, Cell>[];
  /** A whole document, shown in a frame that runs no script and loads nothing. */
  html?: string;
  json?: unknown;
  /** Texts that stay folded until their label is pressed. */
  folded?: { label: string; text: string }[];
  downloads?: { name: string; type: string; text: string }[];
  buttons?: SectionButton[];
}

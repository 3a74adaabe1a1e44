const shownLimit = 20_000;

/** A value from the learner's code, which may be of any type and any size. */
export function textOf(value: unknown): string {
  const text = typeof value === "string" ? value : (JSON.stringify(value, null, 2) ?? "undefined");
  return text.length > shownLimit ? `${text.slice(0, shownLimit)}… (cut)` : text;
}

export function milliseconds(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

const tones: Record<string, string> = {
  success: "good",
  failed: "bad",
  tripwire: "bad",
  interrupted: "bad",
  suspended: "warn",
  waiting: "warn",
  running: "accent",
};

export function toneOf(status = ""): string {
  return tones[status] ?? "";
}

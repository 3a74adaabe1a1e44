import { signal } from "@preact/signals";

/** Types wait until the learner turns to the editor, so that reading a lesson costs nothing. */
export const typesPhase = signal<"waiting" | "started" | "failed">("waiting");

/** The last check that finished. */
export const lastCheck = signal<{ path: string; errors: number }>();

export function isTypeScript(path: string): boolean {
  return /\.m?ts$/.test(path);
}

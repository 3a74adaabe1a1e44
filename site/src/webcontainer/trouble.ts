import { signal } from "@preact/signals";

/** Why the container did not start, or has stopped working. */
export const failure = signal<string>();
/** Why some of the terminal's files are not being saved. */
export const syncWarning = signal<string>();

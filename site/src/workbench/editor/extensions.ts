import type { Extension } from "@codemirror/state";
import { signal } from "@preact/signals";

/** Features that load after the editor is usable. Each makes its extension for one file. */
export const lateExtensions = signal<((path: string) => Extension)[]>([]);

import type { Entry } from "./entry.ts";

/** Some or all of the work, in one place in a hand-in. */
export interface Copy {
  /** Its source folder, or its one loose file. */
  location: string;
  /** The folder around src/, if the copy has one. */
  project?: string;
  /** By workspace path. */
  files: Map<string, Entry>;
}

import type { ReadonlySignal } from "@preact/signals";
import type { Files, Stage } from "#engine/course";
import type { SourceLocation } from "#engine/judging";

export interface PlaygroundProps {
  stage: Pick<Stage, "id">;
  courseId: string;
  /** Ends with a slash. */
  runtimeUrl: string;
  /** The learner's current files, the given files, playground.ts and playground/. */
  files: ReadonlySignal<Files>;
  showLocation(location: SourceLocation): void;
}

import type { ReadonlySignal } from "@preact/signals";
import type { Files, Stage } from "../../../src/course/course.ts";
import type { SourceLocation } from "../../../src/harness/report.ts";

export interface PlaygroundProps {
  stage: Stage;
  courseId: string;
  /** Ends with a slash. */
  runtimeUrl: string;
  /** The learner's current files, the given files, playground.ts and playground/. */
  files: ReadonlySignal<Files>;
  showLocation(location: SourceLocation): void;
}

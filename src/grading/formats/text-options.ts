import type picocolors from "picocolors";
import type { Files } from "../../course/course.ts";

export interface TextOptions {
  colours?: ReturnType<typeof picocolors.createColors>;
  /** The learner's files, to quote the line that a failure points at. */
  files?: Files;
  /** Explains every failing test, and not only the first. */
  everyFailure?: boolean;
  /** The command that catches up to a stage, as this learner would type it. */
  catchUpCommand?: (stageId: string) => string;
}

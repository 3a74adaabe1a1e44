import type { Cause } from "./cause.ts";
import type { Failure, SourceLocation, TestResult } from "./report.ts";

export type TestOutcome = Partial<Failure> & Pick<TestResult, "status" | "output">;

/** What a sandbox says during a run. `verdict.ts` turns these into a report. */
export type RunEvent =
  | { type: "fingerprinted"; fingerprint?: string }
  | { type: "listed"; tests: { groups: string[]; title: string }[]; output?: string }
  | { type: "test-started"; index: number }
  | { type: "test-ended"; index: number; outcome: TestOutcome }
  /** A loop in the learner's code has been going for a while, and still is. */
  | { type: "looping"; location: SourceLocation }
  | RunEnd;

export interface RunEnd {
  type: "ended";
  error?: Failure;
  cause?: Cause;
  /** The assertions accepted something false. */
  void?: boolean;
  /** The error came from a timer or a promise, and not from a test. */
  stray?: boolean;
}

export const testName = (groups: string[], title: string): string => [...groups, title].join(" > ");

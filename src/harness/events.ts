import type { Failure, TestResult } from "./report.ts";

export type TestOutcome = Partial<Failure> & Pick<TestResult, "status" | "output">;

/** What a sandbox says during a run. `verdict.ts` turns these into a report. */
export type RunEvent =
  | { type: "fingerprinted"; fingerprint?: string }
  | { type: "listed"; tests: { groups: string[]; title: string }[]; output?: string }
  | { type: "test-started"; index: number }
  | { type: "test-ended"; index: number; outcome: TestOutcome }
  | { type: "ended"; error?: Failure; stray?: boolean };

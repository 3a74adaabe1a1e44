import type { Stage } from "#engine/course";
import type { BoardLearner } from "#engine/room";
import { twoDigits } from "../../lib/words.ts";

export type BoardStage = Pick<Stage, "id" | "number" | "title">;

export const standings = {
  hand: "Hand up",
  stuck: "Stuck",
  working: "Working",
  passed: "Passed",
  away: "Away",
};

export function standingOf({ away, handMs, stuckMs, run }: BoardLearner): keyof typeof standings {
  if (handMs !== undefined) return "hand";
  if (away) return "away";
  if (stuckMs !== undefined) return "stuck";
  return run?.status === "passed" ? "passed" : "working";
}

export function minutes(ms: number): string {
  return ms < 60_000 ? "just now" : `${Math.floor(ms / 60_000)} min`;
}

export function stageLabel(stages: BoardStage[], id: string | undefined): string {
  const stage = stages.find((candidate) => candidate.id === id);
  return stage ? `Stage ${twoDigits(stage.number)}` : "No stage yet";
}

/** A test's own title, without the groups around it. */
export function titleOf(testName: string): string {
  return testName.split(" > ").at(-1) ?? testName;
}

export function describeRun({ run, firstFailure }: BoardLearner): string {
  if (!run) return "no run yet";
  if (run.status !== "error") return `${run.passed} of ${run.total}`;
  // A syntax error or a bad import ends a run before any test has passed or failed.
  const testsBegan = run.passed > 0 || firstFailure !== undefined;
  return testsBegan ? "the tests do not finish" : "the code does not load";
}

import type { Stage } from "../../../../src/course/course.ts";
import type { BoardLearner } from "../../../../src/room/messages.ts";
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
  if (away) return "away";
  if (handMs !== undefined) return "hand";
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

export function describeRun({ run }: BoardLearner): string {
  if (!run) return "no run yet";
  return run.status === "error" ? "the tests do not finish" : `${run.passed} of ${run.total}`;
}

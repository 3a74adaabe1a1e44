// What a learner's browser knows about their place in the room, and what it tells the server.
import type { StageReport } from "#engine/judging";
import { type Attendance, limits, timing, type Update } from "#engine/room";

export function newAttendance(): Attendance {
  return { formatVersion: 1, runs: {}, countedTo: Date.now() };
}

/**
 * Adds the time since the last count. With the laptop asleep or every page closed, a learner is
 * not getting more stuck, but their hand keeps its place for as long as the board remembers them.
 */
export function countTime(attendance: Attendance): Attendance {
  const { stageId = "", runs, hand, countedTo } = attendance;
  const gapMs = Math.max(Date.now() - countedTo, 0);
  const run = gapMs <= timing.awayAfterMs && runs[stageId];
  const waiting = gapMs <= timing.forgetAfterMs && hand;
  return {
    ...attendance,
    countedTo: Date.now(),
    runs: run ? { ...runs, [stageId]: { ...run, stuckMs: run.stuckMs + gapMs } } : runs,
    hand: waiting ? { ...waiting, waitedMs: waiting.waitedMs + gapMs } : undefined,
  };
}

/** Keeps names and results only. Messages and output could quote the learner's code. */
export function withReport(attendance: Attendance, report: StageReport): Attendance {
  const { id, status, passed, total, tests } = report;
  const last = attendance.runs[id];
  // Breaking a test and mending it again is not progress.
  const stalled = last && last.status !== "passed" && passed <= last.best;
  const failing = tests
    .filter((test) => test.status === "failed")
    .slice(0, limits.failingTests)
    .map(({ name }) => name.slice(0, limits.testNameLength));
  const progress = stalled
    ? { best: last.best, stuckMs: last.stuckMs }
    : { best: passed, stuckMs: 0 };
  const run = { status, passed, total, failing, ...progress };
  return { ...attendance, stageId: id, runs: { ...attendance.runs, [id]: run } };
}

/** Nothing, unless the learner has joined. */
export function updateFor({ member, stageId, runs, hand }: Attendance): Update | undefined {
  if (!member) return undefined;
  const update: Update = { formatVersion: 1, ...member, stageId, hand };
  const stored = runs[stageId ?? ""];
  if (!stored) return update;
  const { best, ...run } = stored;
  return { ...update, run };
}

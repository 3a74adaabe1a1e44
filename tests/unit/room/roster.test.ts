import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { limits, timing } from "../../../src/room/protocol.ts";
import { createRoster } from "../../../src/room/roster.ts";
import { update } from "../../support/room.ts";

let roster;
beforeEach(() => {
  vi.useFakeTimers();
  roster = createRoster();
});
afterEach(() => vi.useRealTimers());

const first = () => roster.view().learners[0];

test("a learner is stuck after five minutes, and the time runs on between messages", () => {
  roster.record(update(1, { run: { stuckMs: timing.stuckAfterMs - 1000 } }));
  expect(first().stuckMs).toBeUndefined();
  vi.advanceTimersByTime(3000);
  expect(first().stuckMs).toBe(timing.stuckAfterMs + 2000);
  roster.record(update(1, { run: { status: "passed", failing: [], stuckMs: 1e7 } }));
  expect(first().stuckMs).toBeUndefined();
});

test("failures are counted by stage and by learner, not by run", () => {
  for (const n of [1, 1, 1, 2]) roster.record(update(n));
  roster.record(update(3, { run: { failing: ["c", "c"] } }));
  roster.record(update(4, { stageId: "02-greet", run: { failing: ["c"] } }));
  const { mostFailed, firstFailures } = roster.view();
  expect(mostFailed).toEqual({ stageId: "01-add", name: "c", failing: 3, first: 1 });
  expect(firstFailures[0]).toEqual({ stageId: "01-add", name: "b", failing: 2, first: 2 });
});

test("a silent learner is away, keeps only their hand, and is forgotten in the end", () => {
  roster.record(update(1, { hand: { id: 1, waitedMs: 0 }, run: { stuckMs: 1e7 } }));
  vi.advanceTimersByTime(timing.awayAfterMs + 1);
  expect(first()).toMatchObject({ away: true, stuckMs: undefined, handMs: timing.awayAfterMs + 1 });
  expect(roster.view().mostFailed).toBeUndefined();
  vi.advanceTimersByTime(timing.forgetAfterMs);
  expect(roster.view().learners).toEqual([]);
});

test("a lowered hand stays down until it is raised anew", () => {
  const raised = (id) => update(1, { hand: { id, waitedMs: 700 } });
  roster.record(raised(7));
  roster.lowerHand(first().seat);
  expect(roster.record(raised(7))).toEqual({ loweredHand: 7 });
  expect(first().handMs).toBeUndefined();
  roster.record(raised(8));
  expect(first().handMs).toBe(700);
});

test("two learners can share a name, and the board never holds their ids", () => {
  for (const n of [1, 2]) roster.record(update(n, { name: "Sam" }));
  expect(roster.view().learners.map(({ seat, name }) => [seat, name])).toEqual([
    [1, "Sam"],
    [2, "Sam"],
  ]);
  expect(JSON.stringify(roster.view())).not.toContain(update(1).id);
});

test("a full room keeps its learners, and gives away only the seats of those who are away", () => {
  for (let n = 0; n < limits.learners; n++) roster.record(update(n));
  expect(roster.record(update(9999))).toBeUndefined();
  vi.advanceTimersByTime(timing.awayAfterMs + 1);
  expect(roster.record(update(0))).toBeDefined();
  expect(roster.record(update(9999))).toBeDefined();
  expect(roster.view().learners.map(({ name }) => name)).toEqual(["Learner 0", "Learner 9999"]);
});

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  countTime,
  newAttendance,
  updateFor,
  withReport,
} from "../../../site/src/room/attendance.ts";
import { attendanceSchema, updateSchema } from "../../../src/room/messages.ts";
import { limits } from "../../../src/room/protocol.ts";

let attendance;
beforeEach(() => {
  vi.useFakeTimers();
  attendance = { ...newAttendance(), member: { id: "a".repeat(32), name: "Sam" } };
});
afterEach(() => vi.useRealTimers());

function run(passed, { id = "01-add", total = 3, name = "test" } = {}) {
  const tests = Array.from({ length: total }, (_, index) => ({
    name: `${name} ${index}`,
    status: index < passed ? "passed" : "failed",
    message: "private",
    actual: "private",
    output: "private",
  }));
  const status = passed === total ? "passed" : "failed";
  attendance = withReport(attendance, { id, status, passed, total, tests, output: "private" });
}

function wait(ms) {
  vi.advanceTimersByTime(ms);
  attendance = countTime(attendance);
}

const stuckMs = () => updateFor(attendance).run.stuckMs;

test("nothing is sent before joining, and then only names and results", () => {
  run(1);
  expect(updateFor({ ...attendance, member: undefined })).toBeUndefined();
  expect(updateSchema.parse(updateFor(attendance)).run.failing).toEqual(["test 1", "test 2"]);
  expect(JSON.stringify(attendanceSchema.parse(attendance))).not.toContain("private");
  expect(JSON.stringify(updateFor(attendance))).not.toContain("private");
});

test("only a new best score restarts the stuck time", () => {
  run(1);
  wait(60_000);
  run(0);
  run(1);
  expect(stuckMs()).toBe(60_000);
  run(2);
  expect(stuckMs()).toBe(0);
});

test("breaking a finished stage starts from nothing", () => {
  run(3);
  wait(60_000);
  run(1);
  expect(stuckMs()).toBe(0);
});

test("time on another stage, or with the course closed, does not count", () => {
  run(1);
  wait(1000);
  run(0, { id: "02-greet" });
  wait(60_000);
  run(1);
  attendance.hand = { id: 1, waitedMs: 0 };
  wait(3_600_000);
  expect(stuckMs()).toBe(1000);
  expect(attendance.hand).toBeUndefined();
});

test("a hand keeps its place while the laptop sleeps", () => {
  run(1);
  attendance.hand = { id: 1, waitedMs: 1000 };
  wait(600_000);
  expect(updateFor(attendance)).toMatchObject({ hand: { waitedMs: 601_000 }, run: { stuckMs: 0 } });
});

test("the largest report still makes a message that the server takes", () => {
  run(0, { total: 1000, name: "日".repeat(1000) });
  const message = updateSchema.parse(updateFor(attendance));
  expect(Buffer.byteLength(JSON.stringify(message))).toBeLessThan(limits.messageBytes);
});

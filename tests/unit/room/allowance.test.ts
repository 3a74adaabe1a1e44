import { beforeEach, expect, test, vi } from "vitest";
import { createAllowance } from "../../../src/room/model/allowance.ts";
import { defaultLimits } from "../../../src/room/model/limits.ts";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"] });
  return () => void vi.useRealTimers();
});

const allowing = (limits) => createAllowance({ ...defaultLimits, ...limits });
const refusal = (message, retryInMs) =>
  expect.objectContaining({ status: 429, message: expect.stringMatching(message), retryInMs });

test.for([
  ["calls", 2, /in a minute \(2\)\. Try again in 50 seconds/, 50_000],
  ["tokens", 250, /250 tokens\. Try again in 60 minutes/, 3_590_000],
])("%s run out for a learner or the room, and come back when it said", ([kind, max, words, ms]) => {
  const [own, shared] = [
    allowing({ [`learner-${kind}`]: max }),
    allowing({ [`room-${kind}`]: max }),
  ];
  for (const address of ["a", "b"]) {
    own.admit("a", 100)(100);
    shared.admit(address, 100)(100);
  }
  vi.advanceTimersByTime(10_000);
  expect(() => own.admit("a", 100)).toThrow(refusal(words, ms));
  expect(() => shared.admit("c", 100)).toThrow(refusal(words, ms));
  own.admit("b", 100);
  vi.advanceTimersByTime(ms);
  own.admit("a", 100);
  shared.admit("c", 100);
});

test("calls at once are limited until one ends, however long that takes", () => {
  const { admit, view } = allowing({ "learner-at-once": 1, "room-at-once": 2 });
  const end = admit("a", 1);
  vi.advanceTimersByTime(3_600_000);
  expect(() => admit("a", 1)).toThrow(/You have .* at once/);
  admit("b", 1);
  expect(() => admit("c", 1)).toThrow(/The room has .* at once/);
  end(1);
  admit("c", 1);
  expect(view().running).toBe(2);
});

test("tokens are set aside first, and what is not used comes back, in its own hour", () => {
  const { admit, view } = allowing({ "learner-tokens": 100 });
  const end = admit("a", 80);
  expect(() => admit("a", 80)).toThrow(/too few left/);
  end(10);
  const endLate = admit("a", 80);
  vi.advanceTimersByTime(3_600_000);
  admit("a", 5);
  endLate(0);
  expect(view()).toMatchObject({ tokens: 5, byAddress: [["a", 5]] });
});

test("a call that could never fit is not told to wait", () => {
  expect(() => allowing({ "learner-tokens": 100 }).admit("a", 101)).toThrow(/Shorten the prompt/);
});

test("a class behind a router gets a share for each learner", () => {
  const { admit } = allowing({ "learner-at-once": 1, "learners-per-address": 2 });
  admit("a", 1);
  admit("a", 1);
  expect(() => admit("a", 1)).toThrow(/at once \(2\)/);
});

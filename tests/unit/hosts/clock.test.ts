import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { startClock } from "../../../src/hosts/clock.ts";

const location = { file: "src/add.ts", line: 2 };
let now;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
});
afterEach(() => vi.useRealTimers().restoreAllMocks());

function start(slowdown = 1) {
  const overruns = [];
  const limits = { loopLimitSeconds: 5, timeLimitSeconds: 20 };
  const clock = startClock(limits, (overrun) => overruns.push(overrun), {
    measure: () => slowdown,
  });
  /** Lets time go by, with these messages in every tenth of a second. */
  function pass(seconds, ...messages) {
    for (let tick = 0; tick < seconds * 10 && overruns.length === 0; tick++) {
      now += 100;
      vi.advanceTimersByTime(100);
      for (const message of messages) clock.hear(message);
    }
    return overruns[0];
  }
  return pass;
}

const alive = (activity) => ({ type: "alive", activity });
const looping = { type: "looping", location };
const computed = (ms) => ({ type: "computed", ms });

describe("where processor time is measured", () => {
  it("stops a loop after the same work, however slow the machine", () => {
    const pass = start();
    expect(pass(45, computed(10), looping)).toBeUndefined();
    expect(pass(10, computed(10), looping)).toEqual({ cause: "loop", location, certain: true });
  });

  it("does not count a pause of the sandbox", () => {
    const pass = start();
    pass(1, computed(100));
    expect(pass(600)).toBeUndefined();
    expect(pass(1, computed(100), alive("working"))).toBeUndefined();
  });

  it("cannot tell, when the sandbox neither computes nor answers", () => {
    expect(start()(90, computed(0))).toEqual({ cause: "overloaded" });
  });

  it("adds up the work of all the tests", () => {
    expect(start()(25, computed(100), { type: "test-started" })).toEqual({ cause: "time" });
  });
});

describe("in a page", () => {
  it("waits for the worker to download", () => {
    expect(start()(600)).toBeUndefined();
  });

  it.each(["pausing", "loading"])("does not count %s", (activity) => {
    expect(start()(600, alive(activity))).toBeUndefined();
  });

  it("names a loop within six seconds, even while a timer is set", () => {
    expect(start()(6, alive("pausing"), looping)).toMatchObject({ location, certain: true });
  });

  it("does not count a pause of the whole browser", () => {
    const pass = start();
    pass(1, alive("working"));
    now += 600_000;
    expect(pass(1, alive("working"))).toBeUndefined();
  });

  it("doubts a worker that only went silent", () => {
    const pass = start();
    pass(0.1, alive("working"));
    expect(pass(6)).toMatchObject({ cause: "loop", certain: false });
  });

  it("gives a busy machine more time, and gives up on a swamped one", () => {
    const pass = start(3);
    expect(pass(14, looping)).toBeUndefined();
    expect(pass(2, looping)).toMatchObject({ cause: "loop" });
    expect(start(20)(6, looping)).toEqual({ cause: "overloaded" });
  });
});

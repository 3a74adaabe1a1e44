import { describe, expect, it } from "vitest";
import type { Scores } from "../../../src/oncall/cases.ts";
import { findRegressions } from "../../../src/oncall/evaluate.ts";
import { random } from "#workshop/testing/random.ts";

function expectWorse(
  ids: string[],
  ...input: [baseline: Scores, scores: Scores, tolerance: number]
) {
  const call = `findRegressions(${input.map((it) => JSON.stringify(it))})`;
  expect(findRegressions(...input).toSorted(), call).toEqual(ids.toSorted());
}

describe("Task 6: Fail when it gets worse", () => {
  it("names every score that fell, however much another rose", () => {
    const { word } = random("regressions");
    const [a, b, c, d] = [word(), word(), word(), word()];
    expectWorse(
      [a, c],
      { [a]: 1, [b]: 0.1, [c]: 0.5, [d]: 0.2 },
      { [d]: 0.2, [c]: 0.3, [b]: 1, [a]: 0.8 },
      0.1,
    );
  });

  it("allows a fall of exactly the tolerance, and no more", () => {
    expectWorse([], { a: 0.5 }, { a: 0.25 }, 0.25);
    expectWorse(["a"], { a: 0.5 }, { a: 0.249 }, 0.25);
    expectWorse([], { a: 0.5, b: 0 }, { a: 0.5, b: 0 }, 0);
    expectWorse(["a"], { a: 0.5 }, { a: 0.499 }, 0);
    expectWorse(["b"], { a: 0.25, b: 0.5 }, { a: 0, b: 0 }, 0.25);
  });

  it("does not take a rounding error for a fall", () => {
    expectWorse([], { a: 0.8, b: 0.4 }, { a: 0.7, b: 0.3 }, 0.1);
    expectWorse([], { a: 0.1 + 0.2 }, { a: 0.3 }, 0);
    expectWorse([], { a: 0.8 }, { a: 0.6999999996 }, 0.1);
    expectWorse(["a"], { a: 0.8 }, { a: 0.699999998 }, 0.1);
  });

  it("names a score that is missing or NaN, and ignores one with no baseline", () => {
    expectWorse(["a", "b"], { a: 1, b: 0 }, { c: 0 }, 0.1);
    expectWorse(["a"], { a: 0, b: 1 }, { a: NaN, b: 1, c: NaN }, 0.1);
    expectWorse(["a", "b"], { a: 0.5, b: 1 }, {}, 1);
    expectWorse(["Tone", "ton"], { Tone: 1, ton: 1 }, { tone: 1 }, 0.1);
    expectWorse([], {}, { a: 0 }, 0);
  });
});

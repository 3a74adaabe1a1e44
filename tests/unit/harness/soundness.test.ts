import { expect, it } from "vitest";
import { rejectsFalsehoods } from "../../../src/harness/soundness.ts";
import { createVerdict } from "../../../src/harness/verdict.ts";
import { jobWith } from "../hosts/run.ts";

it("finds Vitest's assertions sound", () => {
  expect(rejectsFalsehoods(expect)).toBe(true);
});

it.each(["toBe", "toEqual", "toMatchObject", "toMatch", "toContain", "toThrow"])(
  "notices when %s accepts anything",
  (name) => {
    const weakened = (value) =>
      new Proxy({}, { get: (_, key) => (wanted) => key === name || expect(value)[key](wanted) });
    expect(rejectsFalsehoods(weakened)).toBe(false);
  },
);

it("counts no test of a void run", () => {
  const verdict = createVerdict(jobWith(""));
  verdict.record({ type: "listed", tests: [{ groups: [], title: "a" }] });
  verdict.record({ type: "test-ended", index: 0, outcome: { status: "passed" } });
  verdict.record({ type: "ended", void: true, error: { message: "Void." } });
  expect(verdict.report()).toMatchObject({ status: "error", void: true, passed: 0, total: 1 });
});

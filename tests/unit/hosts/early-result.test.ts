import { expect, it } from "vitest";
import { jobWith, withHost } from "./run.ts";

// The first test holds the run up, so that the early result has time to come.
const tests = `import { beforeAll, describe, expect, it } from "vitest";
  import { add } from "../../src/add.ts";
  it("takes its time", () => new Promise((resolve) => setTimeout(resolve, 400)));
  describe("Task 1: Add", () => {
    let two;
    beforeAll(() => void (two = 2));
    it("adds", () => expect(add(1, 1)).toBe(two));
    it("adds more", () => expect(add(2, 2)).toBe(4));
  });`;
const adding = (result, before = "") => `${before}; export const add = (a, b) => ${result};`;

/** Runs each version in turn. For each, the early results and the verdict. */
const edit = (...versions) =>
  withHost(async (host) => {
    const runs = [];
    for (const code of versions) {
      const early = [];
      const onEarlyResult = ({ name, status, actual }) => early.push({ name, status, actual });
      const { status } = await host.run(jobWith(code, { tests }), { onEarlyResult });
      runs.push({ early, status });
    }
    return runs;
  });
const name = "Task 1: Add > adds";

it("tries the test that failed first, through a slip of syntax, until it passes", async () => {
  expect(await edit(adding(0), adding(7), adding("("), adding("a + b"), adding("b + a"))).toEqual([
    { early: [], status: "failed" },
    { early: [{ name, status: "failed", actual: "7" }], status: "failed" },
    { early: [], status: "error" },
    { early: [{ name, status: "passed" }], status: "passed" },
    { early: [], status: "passed" },
  ]);
});

it("keeps what the previous run left behind out of the verdict", async () => {
  const [, second] = await edit(
    adding(0, "globalThis.sum = (a, b) => a + b"),
    adding("globalThis.sum(a, b)"),
  );
  expect(second).toEqual({ early: [{ name, status: "passed" }], status: "failed" });
});

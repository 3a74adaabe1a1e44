import { rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { openLastRun } from "../../../src/grading/cohort/unchanged.ts";
import { scratchFolders, writeFiles } from "../../support/hand-ins.ts";

const scratch = scratchFolders();
const row = {
  name: "ana",
  feedback: "ana.txt",
  codeHash: "",
  points: 1,
  certificateEligible: false,
  stages: [],
};
afterEach(() => vi.useRealTimers());

/** A hand-in and its results folder, seen `age` milliseconds after the files were written. */
function setUp(age = 60_000) {
  const root = scratch({ "ana/src/add.ts": "one", "out/feedback/ana.txt": "Feedback" });
  const file = join(root, "ana/src/add.ts");
  utimesSync(file, 1000, 1000);
  vi.setSystemTime(statSync(file).ctimeMs + age);
  const member = { name: "ana", feedback: "ana.txt", path: join(root, "ana"), isLink: false };
  async function isGraded({ seed = 1, read = true, result = row } = {}) {
    const lastRun = openLastRun(join(root, "out"), seed, { read });
    const grade = vi.fn(async () => result);
    expect(await lastRun.rowFor(member, grade)).toEqual(result);
    lastRun.save();
    return grade.mock.calls.length > 0;
  }
  return { root, file, isGraded };
}

it("skips an untouched hand-in, run after run, until the options change", async () => {
  const { isGraded } = setUp();
  expect([await isGraded(), await isGraded(), await isGraded()]).toEqual([true, false, false]);
  expect([await isGraded({ read: false }), await isGraded({ seed: 2 })]).toEqual([true, true]);
});

it.each([
  ["a new file", ({ root }) => writeFiles(root, { "ana/src/more.ts": "" })],
  ["a deleted file", ({ file }) => rmSync(file)],
  ["deleted feedback", ({ root }) => rmSync(join(root, "out/feedback/ana.txt"))],
  [
    "an edit that keeps the size and the date",
    ({ root, file }) => {
      const { ctimeMs } = statSync(file);
      while (statSync(file).ctimeMs === ctimeMs) writeFiles(root, { "ana/src/add.ts": "two" });
      utimesSync(file, 1000, 1000);
    },
  ],
])("notices %s", async (_name, change) => {
  const world = setUp();
  await world.isGraded();
  change(world);
  expect(await world.isGraded()).toBe(true);
});

it.each([
  ["a file that was written a moment ago", 100, row],
  ["a refusal", 60_000, { ...row, refusal: "It cannot be read." }],
])("never relies on %s", async (_name, age, result) => {
  const { isGraded } = setUp(age);
  expect([await isGraded({ result }), await isGraded({ result })]).toEqual([true, true]);
});

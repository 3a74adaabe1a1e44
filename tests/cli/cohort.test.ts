import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readResults } from "../../src/grading/cohort/results.ts";
import { workshop } from "../support/cli.ts";
import {
  carelessAdd,
  ownAdd,
  ownWork,
  readText,
  scratchFolders,
  within,
  writeFiles,
  zipOf,
} from "../support/hand-ins.ts";
import { tinyRoot } from "../support/tiny-course.ts";

const scratch = scratchFolders();
const work = (name, add = ownAdd) =>
  within(`${name}/`, { ...ownWork, "src/add.ts": `${add}// ${name}` });
const marks = (out) => readResults(out).handIns.map(({ name, points }) => [name, points]);

it("grades again only what changed: the code, the seed or the course", async () => {
  const folder = scratch({ ...work("ana"), ...work("ben") });
  const out = join(folder, "results");
  const summary = async (flags = [], options = {}) =>
    (await workshop(["cohort", folder, "--out", out, ...flags], options)).stdout;

  expect(await summary()).toContain("Graded 2, and reused 0");
  writeFiles(folder, work("ben", carelessAdd));
  expect(await summary()).toContain("Graded 1, and reused 1");
  expect(marks(out)).toEqual([
    ["ana", 30],
    ["ben", 26.67],
  ]);

  rmSync(join(folder, "ben"), { recursive: true });
  expect(await summary(["--seed", "2", "--replace"])).toContain("Graded 1, and reused 0");
  expect(readdirSync(join(out, "feedback"))).toEqual(["ana.txt"]);
  expect(await summary(["--no-cache"])).toContain("Graded 1, and reused 0");

  const course = scratch();
  cpSync(tinyRoot, course, { recursive: true });
  const test = "tests/stages/02-greet.test.ts";
  writeFiles(course, { [test]: readText(course, test).replace("all 5", "all five") });
  await summary([], { course });
  expect(marks(out)).toEqual([["ana", 20]]);
});

it("goes on where a killed run stopped", async () => {
  const out = scratch();
  const folder = scratch({ ...work("a"), ...work("b", `// By b.\n${ownAdd}`) });
  const args = ["cohort", folder, "--out", out, "--jobs", "1"];
  const killer = new URL("../support/kill-at-output.ts", import.meta.url);
  await workshop(args, { env: { NODE_OPTIONS: `--import=${killer}`, KILL_AT: "1/2 a" } });
  expect(existsSync(join(out, "grades.csv"))).toBe(false);

  const { stdout, code } = await workshop(args);
  expect(stdout).toContain("Graded 1, and reused 1");
  expect([code, marks(out)]).toEqual([
    0,
    [
      ["a", 30],
      ["b", 30],
    ],
  ]);
});

it("merges shards into what one run gives, and refuses a wrong set of them", async () => {
  const folder = scratch({ ...work("a"), "a.zip": zipOf(ownWork), ...work("b", carelessAdd) });
  const cwd = scratch();
  const run = (line) =>
    workshop(
      line.split(" ").map((w) => (w === "DIR" ? folder : w)),
      { cwd },
    );
  await run("cohort DIR --out whole --seed 5");
  await run("cohort DIR --out one --shard 1/2 --seed 5");
  await run("cohort DIR --out two --shard 2/2 --seed 5");
  expect((await run("merge two one --out merged")).code).toBe(1);
  for (const file of ["grades.csv", "cohort.json", "report.html", "feedback/a.zip.txt"]) {
    expect(readText(cwd, "merged", file)).toBe(readText(cwd, "whole", file));
  }

  await run("cohort DIR --out other --shard 2/2 --seed 9");
  expect((await run("merge one --out bad")).stderr).toContain("Shard 2/2 is missing");
  expect((await run("merge one one two --out bad")).stderr).toContain("named twice");
  expect((await run("merge one other --out bad")).stderr).toContain("differ in --seed");
  expect(existsSync(join(cwd, "bad"))).toBe(false);
});

it.each([
  [["nowhere", "--out", "x"], "does not exist"],
  [[".", "--out", "x"], "holds no hand-ins"],
  [[".", "--out", "."], "another folder"],
  [[".", "--out", "x", "--shard", "3/2"], "i from 1 to n"],
])("refuses cohort %j", async (args, message) => {
  const { code, stderr } = await workshop(["cohort", ...args], { cwd: scratch() });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

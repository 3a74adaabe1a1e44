import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { gradeReportSchema } from "../../src/grading/report-schema.ts";
import { workshop } from "../support/cli.ts";
import { carelessAdd, ownWork, readText, scratchFolders, zipOf } from "../support/hand-ins.ts";
import { tinyCourse } from "../support/tiny-course.ts";

const scratch = scratchFolders();
const grade = (cwd, ...args) => workshop(["grade", ...args], { cwd });

it("prints only the report with --json, and writes an earned certificate", async () => {
  const cwd = scratch({ "work.zip": zipOf(ownWork) });
  const flags = ["--json", "--certificate", "c.html", "--name", "Zoë <b>"];
  const { code, stdout } = await grade(cwd, "work.zip", ...flags);
  const report = gradeReportSchema.parse(JSON.parse(stdout));
  expect(code).toBe(0);
  expect(report).toMatchObject({ certificateEligible: true, points: 30, seed: 1 });
  expect(readText(cwd, "c.html")).toContain("Zoë &#60;b&#62;");
  expect(readText(cwd, "c.html")).toMatch(new RegExp(`self-attested[^]*${report.codeHash}`));
});

it("passes the reference, but gives it no certificate", async () => {
  const cwd = scratch(tinyCourse.solutions);
  const flags = ["--json", "--zero-reference", "--certificate", "c.html", "--name", "A"];
  const { code, stdout, stderr } = await grade(cwd, ...flags);
  expect(JSON.parse(stdout).stages[0]).toMatchObject({
    status: "passed",
    reference: true,
    points: 0,
  });
  expect([code, existsSync(join(cwd, "c.html"))]).toEqual([1, false]);
  expect(stderr).toContain("01-add is the reference");
});

it("gives partial credit in the terminal, in JUnit and for Gradescope", async () => {
  const cwd = scratch({ ...ownWork, "src/add.ts": carelessAdd });
  const { code, stdout } = await grade(cwd, "--junit", "o/j.xml", "--gradescope", "o/g.json");
  expect(code).toBe(1);
  expect(stdout).toMatch(/2 of 3 passed[^]*throws on NaN only[^]*26.67 of 30 points/);
  expect(readText(cwd, "o/j.xml")).toContain('tests="5" failures="1" errors="0"');
  expect(JSON.parse(readText(cwd, "o/g.json"))).toMatchObject({
    score: 26.67,
    tests: [{ score: 6.67, status: "failed" }, { score: 20 }],
  });
});

it("charges a mistake once with --isolate", async () => {
  const cwd = scratch({ ...ownWork, "src/add.ts": "export const add = () => -1;" });
  const { stages } = JSON.parse((await grade(cwd, "--json", "--isolate")).stdout);
  expect(stages).toMatchObject([{ points: 0 }, { points: 20, isolated: true }]);
});

it.each([
  [{ formatVersion: 1, course: { id: "other" } }, 'another course, "other"'],
  [{ formatVersion: 2, course: { id: "tiny" } }, "a newer release"],
])("grade and catch-up leave alone a workspace from %j", async (origin, message) => {
  const cwd = scratch({ ...ownWork, "workshop.json": JSON.stringify(origin) });
  expect(await grade(cwd)).toMatchObject({ code: 1, stdout: expect.stringContaining(message) });
  const { code, stderr } = await workshop(["catch-up", "2"], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(readText(cwd, "src/add.ts")).toBe(ownWork["src/add.ts"]);
});

it("catches memorised answers with another seed", async () => {
  const table = "export const add = (a) => ({ 0: 0, 1: 3 })[a];";
  const cwd = scratch({
    ...ownWork,
    "src/add.ts": table.replace("(a) =>", "(a, b) => b === 40 ? 41 :"),
  });
  const generated = async (...flags) => {
    const { stages } = JSON.parse((await grade(cwd, "--json", "--stage", "1", ...flags)).stdout);
    return stages.map(({ tests }) => tests[1].status);
  };
  expect(await generated()).toEqual(["passed"]);
  expect(await generated("--seed", "7")).toEqual(["failed"]);
});

it("lists type errors without changing the verdict", async () => {
  const cwd = scratch({
    ...ownWork,
    "src/add.ts": `const n: number = "";\n${ownWork["src/add.ts"]}`,
  });
  const { code, stdout } = await grade(cwd, "--types", "--stage", "1-2");
  expect([code, stdout]).toEqual([0, expect.stringMatching(/1 type error\n +src\/add.ts:1 /)]);
});

it.each([
  [["nowhere"], "does not exist"],
  [["--stage", "3"], "no stage"],
  [["--stage", "2-1"], "backwards"],
  [["--seed", "1.5"], "whole number"],
  [["--certificate", "c.html"], "needs a name"],
])("exits with 2 on grade %j", async (args, message) => {
  const { code, stdout, stderr } = await grade(scratch(ownWork), ...args);
  expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
});

import { parse } from "csv-parse/sync";
import { beforeAll, expect, it } from "vitest";
import { findTwins, mostFailedTests } from "../../src/grading/cohort/findings.ts";
import { readResults } from "../../src/grading/cohort/results.ts";
import { workshop } from "../support/cli.ts";
import { readText, scratchFolders } from "../support/hand-ins.ts";
import { cases, writeTestCohort } from "./test-cohort.ts";

const scratch = scratchFolders();
const out = scratch();
let run, cohort;

beforeAll(async () => {
  const args = ["cohort", writeTestCohort(scratch()), "--out", out];
  run = await workshop(args, { env: { GRADER_SECRET: "secret" } });
  cohort = readResults(out);
}, 400_000);

const rowOf = (name) => cohort.handIns.find((row) => row.name === name.replace(/\.zip$/i, ""));

it.each(Object.keys(cases))("gives %s the expected marks", (name) => {
  const { marks, feedback = /stages complete/ } = cases[name];
  const text = readText(out, "feedback", rowOf(name).feedback);
  expect(
    rowOf(name).stages.map(({ points }) => points),
    text,
  ).toEqual(marks);
  expect(text).toMatch(feedback);
  expect(text).not.toContain("\x1b");
});

it("exits with 1, and names the file that it skipped", () => {
  expect(run.code).toBe(1);
  expect(run.stdout).toContain("essay.pdf: Skipped");
  expect(readText(out, "grades.csv")).toMatch(/01-add could not finish. Syntax.*Nor could 1 later/);
  expect(cohort.handIns).toHaveLength(Object.keys(cases).length);
});

it("writes a CSV for Excel, in which no name is a formula", () => {
  const csv = readText(out, "grades.csv");
  expect(csv).toMatch(/^\ufeffname,01-add,02-greet,points,.*\r\n/);
  const rows = parse(csv, { bom: true, columns: true });
  expect(rows).toHaveLength(cohort.handIns.length);
  expect(rows).toContainEqual(
    expect.objectContaining({ name: "Zoë Müller, BSc", points: "30", certificate: "yes" }),
  );
  expect(rows).toContainEqual(
    expect.objectContaining({
      name: "reference",
      certificate: "no",
      reference_stages: "01-add 02-greet",
    }),
  );
  expect(rows.map(({ name }) => name)).toContain("'=1+1");
});

it("finds identical hand-ins, however they were packed", () => {
  const groups = findTwins(cohort).filter(({ stageIds }) => stageIds.includes("01-add"));
  const twinsOf = (name) => groups.find(({ names }) => names.includes(name))?.names;
  expect(twinsOf("mac")).toEqual(expect.arrayContaining(["windows", "Zoë Müller, BSc"]));
  expect(twinsOf("imports a neighbour")).toBeUndefined();
  expect(rowOf("windows").codeHash).toBe(rowOf("mac").codeHash);
});

it("counts failures only among those who started the stage", () => {
  expect(rowOf("starter").stages[0]).toMatchObject({ untouched: true, failedTests: [] });
  const [first] = mostFailedTests(cohort).filter(({ stageId }) => stageId === "01-add");
  expect(first.name).toBe("Task 2: Refuse NaN > throws on NaN only");
});

it("writes one report page that loads nothing", () => {
  const html = readText(out, "report.html");
  expect(html).toContain("Zoë Müller, BSc");
  expect(html).toContain("throws on NaN only");
  expect(html).not.toMatch(/<script|<link|<img|https?:/);
});

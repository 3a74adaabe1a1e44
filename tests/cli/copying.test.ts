import { join } from "node:path";
import { expect, it } from "vitest";
import { findTwins } from "../../src/grading/cohort/findings.ts";
import { readResults } from "../../src/grading/cohort/results.ts";
import { workshop } from "../support/cli.ts";
import { carelessAdd, ownAdd, readText, scratchFolders, within } from "../support/hand-ins.ts";
import { tinyCourse } from "../support/tiny-course.ts";

const scratch = scratchFolders();
const work = (name, add, helper = "") =>
  within(`${name}/`, { ...tinyCourse.starters, "src/add.ts": add, "src/impl.ts": helper });
const passOn = 'export * from "./impl.ts";';
const starter = tinyCourse.starters["src/add.ts"];
const roundabout = `export function add(a, b) {
  const terms = [a, b].map((term) => ({ term, isBad: Number.isNaN(term) }));
  const bad = terms.filter(({ isBad }) => isBad).map(({ term }) => String(term));
  if (bad.length > 0) throw new RangeError("Bad terms: " + bad.join());
  let total = 0;
  for (const { term } of terms) total += term;
  return total;
}`;

it("finds copies across runs and shards, and changes no mark for them", async () => {
  const cwd = scratch({
    ...work("first/ana", roundabout),
    ...work("first/ben", passOn, ownAdd),
    ...work("first/cy", passOn, carelessAdd),
    ...work("first/di", passOn, `${tinyCourse.solutions["src/add.ts"].replaceAll("left", "x")} 0;`),
    ...work("first/ed", `${starter} const unfinished = 1;`),
    ...work("first/flo", `${starter} throw new Error("At the top");`),
    ...work("late/gus", roundabout.replaceAll("total", "sum").replace("Bad terms", "No good")),
  });
  const run = (line) => workshop(line.split(" "), { cwd });
  await run("cohort first --out one --shard 1/2 --stage 1 --seed 1");
  await run("cohort first --out two --shard 2/2 --stage 1 --seed 1");
  await run("merge one two --out marks");
  await run("cohort late --out marks --stage 1 --add");

  const cohort = readResults(join(cwd, "marks"));
  const who = (test) => cohort.handIns.filter((row) => test(row.stages[0])).map(({ name }) => name);
  expect(who(({ reference }) => reference)).toEqual(["di"]);
  expect(who(({ untouched }) => untouched)).toEqual([]);
  expect(who(({ points }) => points === 10)).toEqual(["ana", "ben", "di", "gus"]);
  expect(findTwins(cohort)).toEqual([]);
  const report = readText(cwd, "marks/report.html");
  expect(report.match(/\w+ ↔ \w+/g)).toEqual(["ana ↔ gus"]);
  expect(report).toMatch(/<mark[^\n]*total \+= term[^]*sum \+= term/);
});

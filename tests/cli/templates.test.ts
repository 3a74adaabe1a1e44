import { spawnSync } from "node:child_process";
import { chmodSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { packageRoot } from "../../src/course/package-root.ts";
import { readResults } from "../../src/grading/cohort/results.ts";
import { cliPath } from "../support/cli.ts";
import { carelessAdd, ownWork, readText, scratchFolders, within } from "../support/hand-ins.ts";
import { tinyRoot } from "../support/tiny-course.ts";

const scratch = scratchFolders();
const partlyRight = { ...ownWork, "src/add.ts": carelessAdd };

/** A folder in which `prefix` holds the command, as it would after the template's install step. */
function installed(prefix, files) {
  const bin = `${prefix}/node_modules/.bin/workshop`;
  const script = `#!/bin/sh\nexec "${process.execPath}" "${cliPath}" "$@" --course "${tinyRoot}"\n`;
  const folder = scratch({ ...files, [bin]: script });
  chmodSync(join(folder, bin), 0o755);
  return folder;
}

const bash = (cwd, args, env) =>
  spawnSync("bash", args, { cwd, env: { ...process.env, ...env } }).status;

const { jobs } = parse(readText(packageRoot, "templates/github-actions/grade-cohort.yml"));
const step = (job, name) => ["-ec", jobs[job].steps.find((step) => step.name === name).run];

it("Gradescope's script writes a mark below full, and succeeds", () => {
  const root = installed("source", within("submission/", partlyRight));
  const script = join(packageRoot, "templates/gradescope/run_autograder");
  expect(bash(root, [script], { AUTOGRADER_ROOT: root })).toBe(0);
  const { score, output } = JSON.parse(readText(root, "results/results.json"));
  expect([score, output]).toEqual([26.67, expect.stringMatching(/seed \d{6}/)]);
});

it("both templates can mark only some stages", () => {
  const gradescope = installed("source", within("submission/", partlyRight));
  const script = readText(packageRoot, "templates/gradescope/run_autograder");
  bash(gradescope, ["-c", script.replace('stages=""', 'stages="1-1"')], {
    AUTOGRADER_ROOT: gradescope,
  });
  expect(JSON.parse(readText(gradescope, "results/results.json")).score).toBe(6.67);

  const github = installed("grader", within("hand-ins/a/", partlyRight));
  bash(github, step("grade", "Grade"), { STAGES: "1-1", SHARD: "1/1" });
  expect(readResults(join(github, "shard")).maxPoints).toBe(10);
});

it("the workflow's steps grade in shards and merge, even with an empty shard", () => {
  const root = installed("grader", {
    ...within("hand-ins/a/", partlyRight),
    "shards/.keep": "",
    "roster.csv": "ID,Name\na,Ana\nb,Ben\n",
  });
  for (const shard of [1, 2]) {
    expect(bash(root, step("grade", "Grade"), { SEED: "", SHARD: `${shard}/2` })).toBe(0);
    renameSync(join(root, "shard"), join(root, `shards/shard-${shard}`));
  }
  expect(bash(root, step("merge", "Merge"))).toBe(0);
  const { seed, handIns } = readResults(join(root, "results"));
  expect(seed).toBeGreaterThan(99_999);
  expect(handIns).toMatchObject([
    { name: "Ana", points: 26.67 },
    { name: "Ben", absent: true },
  ]);
  expect(bash(root, step("grade", "Grade"), { SEED: "x", SHARD: "1/2" })).not.toBe(0);
});

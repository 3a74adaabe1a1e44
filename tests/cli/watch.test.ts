import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { startWorkshop } from "../support/cli.ts";
import { carelessAdd, ownAdd, ownGreet, scratchFolders, writeFiles } from "../support/hand-ins.ts";
import { tinyCourse } from "../support/tiny-course.ts";

const scratch = scratchFolders();

it("grades each save, answers keys, moves on, and goes back for an earlier file", async () => {
  const cwd = scratch(tinyCourse.starters);
  const { child, printed, ended } = startWorkshop(["watch", "--no-types"], { cwd });
  await printed("verdict 01-add failed 0/3");
  await printed("lessons/01-add.md");
  writeFiles(cwd, { "src/add.ts": carelessAdd });
  await printed("verdict 01-add failed 2/3");
  child.stdin.write("h");
  await printed("not equal to itself");
  child.stdin.write("r");
  await printed("verdict 01-add failed 2/3");

  // Many editors save by renaming a new file over the old one.
  writeFiles(cwd, { draft: ownAdd });
  renameSync(join(cwd, "draft"), join(cwd, "src/add.ts"));
  await printed("verdict 01-add passed 3/3");
  await printed("verdict 02-greet failed 0/2");
  child.stdin.write("l");
  await printed("✗ 02 Greet");
  writeFiles(cwd, { "src/greet.ts": ownGreet });
  await printed("All 2 stages pass.");
  writeFiles(cwd, { "src/add.ts": carelessAdd });
  await printed("verdict 01-add failed 2/3");

  child.stdin.write("q");
  expect((await ended).code).toBe(0);
});

it("tries the failing test first, and gives the verdict afterwards", async () => {
  const cwd = scratch(tinyCourse.starters);
  const { printed, output } = startWorkshop(["watch", "--no-types", "--stage", "1"], { cwd });
  await printed("ready");
  // Only the sandbox of the run before has seen the mark, so the verdict comes later.
  const slowWhenNew = "if (!globalThis.seen) await new Promise((done) => setTimeout(done, 1000));";
  writeFiles(cwd, { "src/add.ts": "globalThis.seen = true; export const add = () => 0.5;" });
  await printed("ready");
  writeFiles(cwd, { "src/add.ts": `${slowWhenNew}\n${ownAdd}` });
  await printed("verdict 01-add passed 3/3");
  expect(output.stderr).toMatch(/^early passed Task 1/m);
});

it("polls, stays on one stage, and reports types after the verdict", async () => {
  const cwd = scratch(tinyCourse.starters);
  const { printed, output } = startWorkshop(["watch", "--poll", "--stage", "1"], { cwd });
  await printed("ready");
  writeFiles(cwd, { "src/add.ts": `const n: number = "";\n${ownAdd}` });
  await printed("verdict 01-add passed 3/3");
  await printed("types 1");
  await printed("src/add.ts:1");
  expect(output.stdout).not.toContain("02-greet");
});

it("says which test a slow run is in", async () => {
  const loops = "export function add() { for (;;); }";
  const cwd = scratch({ ...tinyCourse.starters, "src/add.ts": loops });
  const { printed, output } = startWorkshop(["watch", "--no-types"], { cwd });
  await printed("test 1 of 3", "stderr");
  expect(output.stderr).toMatch(/still running 01-add for \d+ s, test 1 of 3: adds two small/);
});

it("drops a run that hangs as soon as the file is saved again", async () => {
  const cwd = scratch({ ...tinyCourse.starters, "src/add.ts": carelessAdd });
  const { printed, output } = startWorkshop(["watch", "--no-types"], { cwd });
  await printed("ready");
  await printed("running 01-add", "stderr");
  writeFiles(cwd, { "src/add.ts": "for (;;);" });
  await printed("running 01-add", "stderr");
  writeFiles(cwd, { "src/add.ts": ownAdd });
  await printed("verdict 01-add passed 3/3");
  expect(output.stdout).not.toMatch(/timed out|stopped/);
});

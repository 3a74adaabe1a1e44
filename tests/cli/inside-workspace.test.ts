// A workspace's own bin/workshop.js finds the course, or says how to go on without it.
import { spawnSync } from "node:child_process";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { loadCourse } from "../../src/course/load.ts";
import { packageRoot } from "../../src/course/package-root.ts";
import { handOut } from "../../src/workspace/hand-out.ts";
import { workshop } from "../support/cli.ts";
import { carelessAdd, readText, scratchFolders, writeFiles } from "../support/hand-ins.ts";
import { editedCourse } from "../support/tiny-course.ts";

const scratch = scratchFolders();

/** A machine on which the course has never run. */
function newMachine() {
  const env = { ...process.env, XDG_CACHE_HOME: scratch() };
  return (command: string, cwd: string) =>
    spawnSync(command, { cwd, env, shell: true, encoding: "utf8" });
}

it("a download says how to go on without the course, and finds it once it has run", () => {
  const course = loadCourse(packageRoot);
  const download = scratch(handOut(course, {}, course.starters));
  const shell = newMachine();
  const hint = "node bin/workshop.js hint --stage 1 --task 1";
  const lost = shell(hint, download);
  expect([lost.status, lost.stderr]).toEqual([2, expect.stringContaining("npx vitest 01")]);

  shell(/node bin.* update .*/.exec(lost.stderr)[0], packageRoot);
  expect(shell(hint, download).stdout).toContain("Hint 1 of 3");

  // Any run of the course will do, and a link to a copy that has gone is passed over.
  const link = { formatVersion: 1, launcher: join(download, "gone.js") };
  writeFiles(download, { ".workshop/course-link.json": JSON.stringify(link) });
  expect(shell(hint, download).stdout).toContain("Hint 2 of 3");
});

it("keeps to its own course, and prints commands that work from a subfolder", async () => {
  const launcher = ["bin/workshop.js", "workshop/commands/course.js", "package.json"];
  const course = editedCourse({
    "course.json": (text) => text.replace('"package.json"', JSON.stringify(launcher).slice(1, -1)),
    ...Object.fromEntries(
      launcher.map((path) => [`solutions/${path}`, readText(packageRoot, "solutions", path)]),
    ),
  });
  const parent = scratch();
  await workshop(["init", "first name", "--no-git"], { cwd: parent, course });
  const work = join(parent, "Zoë's $work");
  renameSync(join(parent, "first name"), work);
  writeFiles(work, { "src/add.ts": carelessAdd });

  const shell = newMachine();
  const { stdout } = shell("npm run catch-up 2", join(work, "src"));
  expect(readText(work, "src/add.ts")).not.toBe(carelessAdd);
  expect(shell(/node .* --restore .*/.exec(stdout)[0], join(work, "src")).status).toBe(0);
  expect(readText(work, "src/add.ts")).toBe(carelessAdd);

  const { stdout: fromOutside } = await workshop(["catch-up", "2", work], { cwd: parent, course });
  expect(shell(/node .* --restore .*/.exec(fromOutside)[0], parent).status).toBe(0);
  expect(readText(work, "src/add.ts")).toBe(carelessAdd);
});

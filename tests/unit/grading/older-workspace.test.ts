import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { isRetired, workspaceFiles } from "../../../src/course/course.ts";
import { loadCourse } from "../../../src/course/load.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { readHandIn } from "../../../src/grading/hand-in/read.ts";
import { scratchFolders } from "../../support/hand-ins.ts";

const course = loadCourse(packageRoot);
const scratch = scratchFolders();
const zip = join(packageRoot, "tests/fixtures/release-1.0.0/browser/hand-in.zip");
const download = Object.fromEntries(
  Object.entries(unzipSync(readFileSync(zip))).map(([path, bytes]) => [path, strFromU8(bytes)]),
);
const retiredIn = (files) => Object.keys(files).filter((path) => isRetired(course, path));

test("each file that 1.0.0 gave is still in a workspace, or is listed as retired", async () => {
  const today = workspaceFiles(course, course.starters);
  expect(retiredIn(today)).toEqual([]);
  const others = Object.keys(download).filter((path) => !today[path] && !isRetired(course, path));
  const learnersHelpers = ["src/notes.ts", "src/tickets/session.ts"];
  expect(others).toEqual(learnersHelpers);
});

test("what 1.0.0 gave is not taken for the learner's work", async () => {
  expect(retiredIn(download)).toContain("src/stand-ins/offline-model.ts");
  expect(retiredIn((await readHandIn(zip, course)).files)).toEqual([]);
});

test("unless the learner's own code imports it", async () => {
  const folder = scratch({ ...download, "src/mine.ts": 'import "./environment.ts";' });
  expect(retiredIn((await readHandIn(folder, course)).files).sort()).toEqual([
    "src/environment.ts",
    "src/no-telemetry.ts",
  ]);
});

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { ownedFilesAt, workspaceFiles } from "../../src/course/course.ts";
import { loadCourse } from "../../src/course/load.ts";
import { packageRoot } from "../../src/course/package-root.ts";
import { workshop } from "../support/cli.ts";
import { scratchFolders } from "../support/hand-ins.ts";

const course = loadCourse(packageRoot);
const { stages } = course;
const cwd = scratchFolders()();
const options = { cwd, course: packageRoot };

beforeAll(() => workshop(["checkpoints", "."], options));

const switchTo = (id: string) =>
  execFileSync("git", ["switch", "--quiet", `checkpoint/${id}`], { cwd });

// `workshop check` shows that on these very files a stage passes none of its tests.
it.each(stages)(
  "checkpoint/$id has the solutions before it, and starters from it on",
  ({ id, number }) => {
    switchTo(id);
    const expected = workspaceFiles(course, ownedFilesAt(course, number));
    for (const path of Object.keys(expected).filter((path) =>
      /^(src|tests|workshop)\//.test(path),
    )) {
      expect(readFileSync(join(cwd, path), "utf8"), path).toBe(expected[path]);
    }
  },
);

it.each([
  {
    id: stages[4].id,
    range: "4-5",
    graded: [
      ["passed", true],
      ["failed", false],
    ],
  },
  { id: "complete", range: `1-${stages.length}`, graded: stages.map(() => ["passed", true]) },
])("checkpoint/$id is graded as far as it is solved", async ({ id, range, graded }) => {
  switchTo(id);
  const { stdout } = await workshop(["grade", "--json", "--stage", range], options);
  const { stages: reports } = JSON.parse(stdout);
  expect(reports.map(({ status, reference }) => [status, reference])).toEqual(graded);
});

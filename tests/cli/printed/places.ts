// The folders in which printed commands are run, with the files that those commands name.
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pickFiles } from "../../../src/course/course.ts";
import { loadCourse } from "../../../src/course/load.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { linkWorkspace } from "../../../src/workspace/course-link.ts";
import { initWorkspace } from "../../../src/workspace/init.ts";
import { installPackages } from "../../integration/support/workspace.ts";
import { contents } from "../../support/folder-contents.ts";
import { readText, within, writeFiles, zipOf } from "../../support/hand-ins.ts";
import { tinyCourse, tinyRoot } from "../../support/tiny-course.ts";
import { course } from "./find.ts";

/** The real course's scripts and first part, with the tiny course's first exercise in each stage. */
export function writeQuickCourse(root: string) {
  const given = ["package.json", "bin/workshop.js", "workshop/commands/course.js"];
  const [model] = tinyCourse.manifest.parts[0].stages;
  const parts = course.manifest.parts.slice(0, 1).map((part) => ({
    ...part,
    stages: part.stages.map(({ id }) => ({ ...model, id, files: [`src/${id}.ts`] })),
  }));
  writeFiles(root, {
    ...contents(tinyRoot, ["tests", "stages"]),
    ...within("solutions/", pickFiles(course.given, given)),
    "course.json": JSON.stringify({ ...tinyCourse.manifest, given, parts }),
  });
  for (const { id, testFile } of course.stages.slice(0, parts[0].stages.length)) {
    writeFiles(root, {
      [testFile]: readText(tinyRoot, "tests/stages/01-add.test.ts").replace("add.ts", `${id}.ts`),
      [`solutions/src/${id}.ts`]: tinyCourse.solutions["src/add.ts"],
      [`stages/${id}/starter/src/${id}.ts`]: tinyCourse.starters["src/add.ts"],
      [`stages/${id}/lesson.mdx`]: readText(tinyRoot, "stages/01-add/lesson.mdx"),
    });
  }
  return { root, course: loadCourse(root) };
}

/** A stand-in for a clone, with a class's hand-ins in it. Unless it is to be made, `../my-work` too. */
export function furnish(home: string, quick: ReturnType<typeof writeQuickCourse>, command: string) {
  const [clone, workspace] = [join(home, "clone"), join(home, "my-work")];
  const handIn = zipOf(quick.course.solutions);
  writeFiles(clone, {
    "hand-ins/zoe.zip": handIn,
    "submissions.zip": zipOf({ "doezoe_1001_5001_work.zip": handIn }),
    "gradebook.csv": 'Student,ID,SIS Login ID\n"Doe, Zoe",1001,zoe\n',
  });
  symlinkSync(join(packageRoot, "bin"), join(clone, "bin"), "junction");
  writeFiles(join(home, "my-site"), {
    "workshop-site.json": '{ "formatVersion": 1, "base": "/" }',
    "index.html": "Home",
  });
  if (!/ init /.test(command)) {
    initWorkspace(quick, workspace, { stageNumber: 1, git: command.startsWith("git") });
    linkWorkspace(workspace, quick.root);
    installPackages(workspace);
  }
  if (command.startsWith("git push")) {
    mkdirSync(join(home, "remote"));
    execFileSync("git", ["init", "--quiet", "--bare"], { cwd: join(home, "remote") });
  }
  return { clone, workspace };
}

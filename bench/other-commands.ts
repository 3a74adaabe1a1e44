// Commands that have no target, timed so that nothing is far out of line.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { startNode } from "../scripts/drive/workshop.ts";
import { findStage, workspaceFiles } from "../src/course/course.ts";
import { listFiles, loadCourse, readCourseFile } from "../src/course/load.ts";
import { packageRoot } from "../src/course/package-root.ts";
import { imageFolder } from "../src/hosts/node/images.ts";
import { type Section, timed, timeRow } from "./measure.ts";
import { timeWorkshop } from "./processes.ts";
import {
  course,
  learnerFiles,
  newFolder,
  newWorkspace,
  withHelpers,
  writeFiles,
} from "./workspaces.ts";

/** The tiny course's first stage, many times over, each with a file of its own. */
function longCourse(length: number): string {
  const tiny = join(packageRoot, "tests/fixtures/tiny-course");
  const { manifest } = loadCourse(tiny);
  const [part] = manifest.parts;
  const root = newFolder();
  cpSync(tiny, root, { recursive: true });
  const stages = Array.from({ length }, (_, index) => {
    const rename = (text: string): string =>
      text.replaceAll("01-add", `stage-${index}`).replaceAll("src/add.ts", `src/add-${index}.ts`);
    for (const path of listFiles(tiny).filter((path) => rename(path) !== path)) {
      writeFiles(root, { [rename(path)]: rename(readCourseFile(tiny, path)) });
    }
    return JSON.parse(rename(JSON.stringify(part?.stages[0])));
  });
  const parts = [{ ...part, stages }];
  return writeFiles(root, { "course.json": JSON.stringify({ ...manifest, parts }) });
}

function workspaceWithLongFile(lines: number): string {
  const files = learnerFiles();
  const [path = ""] = findStage(course, 1).files;
  for (let index = 0; index < lines; index++) {
    files[path] +=
      `export const longer${index} = (text: string): boolean => text.length > ${index};\n`;
  }
  return newWorkspace(files);
}

/** A platform's download of a class, in which each hand-in is a zip of a whole workspace. */
function bulkDownload(count: number): string {
  const files = Object.entries(workspaceFiles(course, learnerFiles(1)));
  const handIn = zipSync(Object.fromEntries(files.map(([path, text]) => [path, strToU8(text)])));
  const names = Array.from({ length: count }, (_, n) => `learner_${1000 + n}_${n}_work.zip`);
  const path = join(newFolder(), "submissions.zip");
  writeFileSync(path, zipSync(Object.fromEntries(names.map((it) => [it, handIn])), { level: 0 }));
  return path;
}

/** The README's first command, in a clone that has nothing installed or built. */
async function firstStart(): Promise<number> {
  const cwd = newFolder();
  execFileSync("git", ["clone", "--quiet", packageRoot, cwd]);
  const { child, printed } = startNode(["bin/workshop.js", "serve", "--port", "0"], { cwd });
  return timed(() => printed(/http:\/\/(localhost|127)/)).finally(() => child.kill());
}

export const commands: Section = async function* ({ rounds, full }) {
  const time = (work: string, args: () => string[], times = rounds): ReturnType<typeof timeRow> =>
    timeRow(work, times, () => timeWorkshop(args()));

  yield time("`init`, with its checkpoints", () => ["init", newFolder()]);
  yield time("`new`", () => ["new", newFolder()]);
  for (const times of [1, 10]) {
    const files = withHelpers(learnerFiles(), times);
    const outdated = (): string => writeFiles(newWorkspace(files), { "README.md": "Old." });
    yield time(
      `\`update\`, ${Object.keys(files).length} files of one's own`,
      () => ["update", outdated()],
      1,
    );
  }
  for (const count of full ? [100, 1000] : [20, 200]) {
    // They are all the same, so this is the time to read them and to write their marks.
    const args = ["cohort", bulkDownload(count), "--out", newFolder(), "--stage", "1"];
    yield time(`A bulk download of ${count} workspaces, one verdict`, () => args, 1);
  }
  const withoutImages = (): string[] => {
    rmSync(imageFolder(), { recursive: true, force: true });
    return ["grade", newWorkspace(), "--stage", "4"];
  };
  yield time("The first `grade --stage 4`, which makes the images", withoutImages, 1);
  const long = workspaceWithLongFile(5000);
  yield time("`grade --stage 1`, a 5,000-line file", () => ["grade", long, "--stage", "1"]);

  if (!full) return;
  yield timeRow("The first `npm start`", 1, firstStart);
  yield time("`build`, with warm caches", () => ["build", "--out", newFolder()], 1);
  const root = longCourse(200);
  const inLong = ["--course", root];
  yield time("`grade`, a 200-stage course", () => ["grade", join(root, "solutions"), ...inLong]);
  yield time("`init`, a 200-stage course", () => ["init", newFolder(), ...inLong]);
  yield time("`build`, a 200-stage course", () => ["build", "--out", newFolder(), ...inLong], 1);
};

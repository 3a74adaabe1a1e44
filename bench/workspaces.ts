import { mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Files, ownedFilesAt, type Stage, workspaceFiles } from "../src/course/course.ts";
import { loadCourse } from "../src/course/load.ts";
import { packageRoot } from "../src/course/package-root.ts";
import { writeOutput } from "../src/grading/write.ts";

export const course = loadCourse(packageRoot);

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "workshop-bench-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
// Every workspace below finds its packages here, as if they had been installed in it.
symlinkSync(join(packageRoot, "node_modules"), join(scratch, "node_modules"), "junction");

export const newFolder = (): string => mkdtempSync(join(scratch, "folder-"));

let edits = 0;

/** A statement that no other edit has, so that nothing can reuse an earlier verdict. */
export const newEdit = (): string => `\nexport const edit${++edits} = true;\n`;

export function writeFiles(folder: string, files: Files): string {
  for (const [path, text] of Object.entries(files)) writeOutput(join(folder, path), text);
  return folder;
}

/** The owned files of a learner who has finished this many stages, each one edited. */
export function learnerFiles(finished = course.stages.length): Files {
  const files = Object.entries(ownedFilesAt(course, finished + 1));
  return Object.fromEntries(files.map(([path, text]) => [path, text + newEdit()]));
}

/** That many times as much code. The copies lie in folders of their own, and nothing imports them. */
export function withHelpers(files: Files, times: number): Files {
  const copies = Array.from({ length: times - 1 }, (_, copy) =>
    Object.values(files).map((text, index) => [`src/copy-${copy}/helper-${index}.ts`, text]),
  );
  return { ...files, ...Object.fromEntries(copies.flat()) };
}

export function newWorkspace(files = learnerFiles(), folder = newFolder()): string {
  return writeFiles(folder, workspaceFiles(course, files));
}

export function editStage(workspace: string, { files: [path = ""] }: Stage): void {
  writeOutput(join(workspace, path), course.solutions[path] + newEdit());
}

/** Enough of a site for `serve` to start. */
export function emptySite(): string {
  return writeFiles(newFolder(), { "workshop-site.json": '{ "formatVersion": 1, "base": "/" }' });
}

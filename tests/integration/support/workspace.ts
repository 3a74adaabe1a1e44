import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { ownedFilesAt, workspaceFiles } from "../../../src/course/course.ts";
import { loadCourse } from "../../../src/course/load.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { writeFiles } from "../../support/hand-ins.ts";

const course = loadCourse(packageRoot);

/** Fills a folder as `workshop init` would, and lends it this repository's packages. */
export function installWorkspace(folder: string, stageNumber = Infinity) {
  writeFiles(folder, workspaceFiles(course, ownedFilesAt(course, stageNumber)));
  return installPackages(folder);
}

export function installPackages(folder: string) {
  symlinkSync(join(packageRoot, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

/** What `npm run <name>` hands to Node. */
export function scriptArguments(name: string): string[] {
  return JSON.parse(course.given["package.json"]).scripts[name].split(" ").slice(1);
}

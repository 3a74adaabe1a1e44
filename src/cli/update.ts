import { statSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { UserError } from "../course/user-error.ts";
import { linkWorkspace } from "../workspace/course-link.ts";
import { lessonFiles } from "../workspace/lessons/files.ts";
import { updateWorkspace } from "../workspace/update.ts";
import { findWorkspace } from "../workspace/workspace.ts";
import { listText, printBlocks, saveText } from "./changes-text.ts";
import { openCourse } from "./open-course.ts";

export function register(program: Command): void {
  program
    .command("update")
    .description("save, then bring a workspace's given files up to date; your work stays")
    .argument("[dir]", "your workspace, or an unpacked download", ".")
    .action((folder: string, _options: object, command: Command) => {
      const { root: courseRoot, course } = openCourse(command);
      if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
        throw new UserError(`${folder} is not a folder. If it is a download, unpack it first.`);
      }
      const root = findWorkspace(course, folder);
      if (root === join(courseRoot, "solutions")) {
        throw new UserError(`${root} is part of the course itself. Name your workspace's folder.`);
      }
      const update = updateWorkspace(course, lessonFiles(courseRoot, course), root);
      linkWorkspace(root, courseRoot);
      const { changed, removed } = update;
      if (changed.length === 0) return console.log(`${root} is up to date.`);

      const needsInstall = changed.some((path) => /^package(-lock)?\.json$/.test(path));
      printBlocks(
        `Updated ${root}. Files written: ${changed.length - removed.length}. Removed: ${removed.length}.`,
        listText(
          "You had changed these given files, and so has the course. Copy your changes over from the save:",
          update.overwritten,
        ),
        listText("The course now has a file of the same name, so yours is now:", update.movedAside),
        listText(
          "You added to a file that the course has changed, so yours stays. Copy your lines into the new one, then give it the old one's name:",
          update.offered,
        ),
        listText(
          "The course no longer uses these. They stay, since you changed or import them:",
          update.leftBehind,
        ),
        saveText(root, update.save),
        needsInstall
          ? listText("The packages have changed. In the workspace, run:", ["npm install"])
          : "",
      );
    });
}

import type { Command } from "commander";
import { findStage } from "../course/course.ts";
import { stageLabel } from "../grading/formats/text.ts";
import { catchUp, restoreSave, savePath } from "../workspace/catch-up.ts";
import { findWorkspace } from "../workspace/workspace.ts";
import { commandLine } from "./command-line.ts";
import { openCourse } from "./open-course.ts";

export function register(program: Command): void {
  program
    .command("catch-up")
    .description("save your work, then put the reference in for the stages before this one")
    .argument("<stage>", "the stage to start; with --restore, the number of a save")
    .argument("[dir]", "your workspace", ".")
    .option("--restore", "bring a save back, after saving what it replaces")
    .action((name: string, folder: string, options: { restore?: boolean }, command: Command) => {
      const { course } = openCourse(command);
      const root = findWorkspace(course, folder);
      const stage = options.restore ? undefined : findStage(course, name);
      const { changed, save } = stage ? catchUp(course, root, stage) : restoreSave(root, name);

      const done = stage ? "Put the course's version in for:" : `Brought back from save ${name}:`;
      console.log(
        changed.length > 0 ? [done, ...changed].join("\n  ") : "No file needed changing.",
      );
      if (save) {
        console.log(`\nWhat was there is saved in ${savePath(root, save)}. To get it back:`);
        console.log(`  ${commandLine("catch-up", "--restore", String(save), folder)}`);
      }
      if (stage) console.log(`\nYou can start ${stageLabel(stage)}: ${stage.files.join(", ")}`);
    });
}

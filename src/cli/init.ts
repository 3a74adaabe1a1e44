import { type Command, Option } from "commander";
import { commandLine } from "../course/command-line.ts";
import { findStage, lessonPath } from "../course/course.ts";
import { stageLabel } from "../grading/formats/text.ts";
import { hasGit } from "../workspace/checkpoints.ts";
import { linkWorkspace } from "../workspace/course-link.ts";
import { initWorkspace } from "../workspace/init.ts";
import { openCourse } from "./open-course.ts";

interface InitOptions {
  stage?: string;
  solution?: boolean;
  git: boolean;
}

export function register(program: Command): void {
  program
    .command("init")
    .description("make a workspace for your own editor; never overwrites")
    .argument("<dir>", "a new or empty folder")
    .option("--stage <stage>", "start here, with the reference for the stages before")
    .addOption(new Option("--solution", "the finished workspace").conflicts("stage"))
    .option("--no-git", "make no git repository")
    .action((folder: string, options: InitOptions, command: Command) => {
      const { root, course } = openCourse(command);
      const stage = options.solution ? undefined : findStage(course, options.stage ?? 1);
      const git = options.git && hasGit();
      initWorkspace({ root, course }, folder, {
        stageNumber: stage?.number ?? course.stages.length + 1,
        git,
      });
      linkWorkspace(folder, root);

      const state = stage ? `at the start of stage ${stageLabel(stage)}` : "with every stage done";
      console.log(`Made ${folder}, ${state}.`);
      if (git) console.log("It is a git repository, with a checkpoint/ branch for each stage.");
      else if (options.git) console.log("git is not installed, so it has no checkpoint branches.");
      if (stage) {
        console.log(`\nRead ${lessonPath(stage)}, edit ${stage.files.join(" and ")}, and run:`);
        console.log(`  ${commandLine("watch", folder)}`);
      }
      console.log('\nFor types in your editor, run "npm install" in it. Grading needs no install.');
      console.log("Its README.md has the commands to run from inside it.");
    });
}

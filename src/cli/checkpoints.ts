import type { Command } from "commander";
import { UserError } from "../course/user-error.ts";
import { hasGit } from "../workspace/checkpoints.ts";
import { initWorkspace } from "../workspace/init.ts";
import { openCourse } from "./open-course.ts";

export function register(program: Command): void {
  program
    .command("checkpoints")
    .description("make a git repository to publish, with a branch for the start of each stage")
    .argument("<dir>", "a new or empty folder")
    .action((folder: string, _options: object, command: Command) => {
      const opened = openCourse(command);
      if (!hasGit())
        throw new UserError("Checkpoints are git branches. Install git, and try again.");
      const checkpoints = initWorkspace(opened, folder, { stageNumber: 1, git: true });
      console.log(`Made ${folder}, with main at the first of these branches:`);
      for (const { branch } of checkpoints) console.log(`  ${branch}`);
      console.log("\nTo publish them, run this in it: git push --all URL");
    });
}

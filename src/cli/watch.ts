import type { Command } from "commander";
import { findStage } from "../course/course.ts";
import { withEarlyHost } from "../grading/early-host.ts";
import { createGrader } from "../grading/grade.ts";
import { logView, screenView } from "../workspace/watch/screen.ts";
import { watchWorkspace } from "../workspace/watch/watch.ts";
import { catchUpIn, commandLine, folderArgument } from "../course/command-line.ts";
import { openWorkspace } from "./open-workspace.ts";
import { seedOption } from "./options.ts";

interface Options {
  stage?: string;
  seed: number;
  poll?: boolean;
  types: boolean;
}

export function register(program: Command): void {
  program
    .command("watch")
    .description("grade the current stage on every save, and move on when it passes")
    .argument("[dir]", "your workspace", ".")
    .option("--stage <stage>", "stay on this stage")
    .addOption(seedOption())
    .option("--poll", "look for changes on a timer, for network drives and containers")
    .option("--no-types", "do not check types")
    .action(async (folder: string, options: Options, command: Command) => {
      const { courseRoot, course, root, notice } = openWorkspace(command, folder);
      const only = options.stage === undefined ? undefined : findStage(course, options.stage);
      const claim = ["--certificate", "certificate.html", "--name", "Your Name"];
      const finished = `For your certificate: ${commandLine("grade", ...folderArgument(root), ...claim)}`;
      const style = { catchUpCommand: catchUpIn(folder) };
      const view = process.stdout.isTTY
        ? screenView(course, only ? undefined : finished, style, notice)
        : logView(course, !only, style);
      await withEarlyHost((host) => {
        const grader = createGrader(host, course, options.seed);
        return watchWorkspace({ ...options, course, courseRoot, root, grader, only, view, style });
      });
    });
}

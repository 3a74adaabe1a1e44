import type { Command } from "commander";
import { findStage } from "../course/course.ts";
import { withEarlyHost } from "../grading/early-host.ts";
import { stageLabel } from "../grading/formats/text.ts";
import { createGrader } from "../grading/grade.ts";
import { defaultSeed } from "../harness/job.ts";
import { catchUp } from "../workspace/catch-up.ts";
import { restoreSave } from "../workspace/saves.ts";
import { listText, printBlocks, saveText } from "./changes-text.ts";
import { openWorkspace } from "./open-workspace.ts";

const unchanged = "No file needed changing.";

export function register(program: Command): void {
  program
    .command("catch-up")
    .description("save your work, then fill in this part's earlier stages that do not pass")
    .argument("<stage>", "the stage to start; with --restore, the number of a save")
    .argument("[dir]", "your workspace", ".")
    .option("--restore", "bring a save back, after saving what it replaces")
    .action(
      async (name: string, folder: string, options: { restore?: boolean }, command: Command) => {
        const { course, root } = openWorkspace(command, folder);
        if (options.restore) {
          const { changed, save } = restoreSave(root, name);
          const restored = listText(`Brought back from save ${name}:`, changed);
          return printBlocks(restored || unchanged, saveText(root, save));
        }

        const stage = findStage(course, name);
        const { changed, save, kept } = await withEarlyHost((host) =>
          catchUp(course, createGrader(host, course, defaultSeed), root, stage),
        );
        printBlocks(
          listText("Your code passes, so it stays, for:", kept.map(stageLabel)),
          listText("Put the course's version in for:", changed) || unchanged,
          saveText(root, save),
          `You can start ${stageLabel(stage)}: ${stage.files.join(", ")}`,
        );
      },
    );
}

import type { Command } from "commander";
import { folderArgument, quoted } from "../course/command-line.ts";
import { fillNewFolder } from "../workspace/new-folder.ts";
import { projectFiles } from "../workspace/project.ts";

export function register(program: Command): void {
  program
    .command("new")
    .description("start a small Mastra project of your own; never overwrites")
    .argument("<dir>", "a new or empty folder")
    .action((folder: string) => {
      fillNewFolder(folder, projectFiles());
      console.log(`Made ${folder}: an agent, two tools, a workflow, a scorer and their tests.`);
      console.log("It needs no key. To try it:\n");
      for (const path of folderArgument(folder)) console.log(`  cd ${quoted(path)}`);
      console.log("  npm install\n  npm test\n  npm run dev");
      console.log("\nIts README.md says what is where, and how to use a real model.");
    });
}

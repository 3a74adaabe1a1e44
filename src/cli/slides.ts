import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { UserError } from "../course/user-error.ts";
import { openCourse } from "./open-course.ts";

export function register(program: Command): void {
  program
    .command("slides")
    .description("edit a deck in Slidev, or export it to PDF")
    .argument("[deck]", "opening, or the id of a part", "opening")
    .option("--pdf <dir>", "write the deck to this folder as a PDF")
    .action((deck: string, { pdf }: { pdf?: string }, command: Command) => {
      const entry = join(openCourse(command).root, "slides", `${deck}.md`);
      if (!existsSync(entry)) throw new UserError(`There is no deck at ${entry}.`);
      const slidev = fileURLToPath(import.meta.resolve("@slidev/cli/bin/slidev.mjs"));
      const args = pdf ? ["export", entry, "--output", join(pdf, `${deck}.pdf`)] : [entry];
      const { status } = spawnSync(process.execPath, [slidev, ...args], { stdio: "inherit" });
      if (status !== 0) process.exitCode = 2;
    });
}

import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import colours from "picocolors";
import { UserError } from "../course/user-error.ts";
import { examine } from "../doctor/examine.ts";
import { outdatedNotice } from "../workspace/origin.ts";
import { openCourse } from "./open-course.ts";

const marks = { ok: colours.green("✓"), warning: colours.yellow("!"), problem: colours.red("✗") };

export function register(program: Command): void {
  program
    .command("doctor")
    .description("check a workspace's Node, packages, .env and credentials")
    .argument("[dir]", "the workspace", ".")
    .action(async (dir: string, _options: object, command: Command) => {
      const folder = resolve(dir);
      if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
        throw new UserError(`${folder} is not a folder. Name a workspace, or run this inside one.`);
      }
      const { course } = openCourse(command);
      const notice = outdatedNotice(course, folder);
      if (notice) console.log(`${marks.warning} ${notice}`);
      const findings = await examine(course, folder, process.env);
      for (const { status, text } of findings) console.log(`${marks[status]} ${text}`);
      const problems = findings.filter(({ status }) => status === "problem").length;
      console.log(`Problems: ${problems}. No service was contacted, so no login was tried.`);
      process.exitCode = problems > 0 ? 1 : 0;
    });
}

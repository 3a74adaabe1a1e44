import { statSync } from "node:fs";
import { resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Command } from "commander";
import colours from "picocolors";
import { commandLine } from "../course/command-line.ts";
import { UserError } from "../course/user-error.ts";
import { examine } from "../doctor/examine.ts";
import { type Finding, warning } from "../doctor/finding.ts";
import { checkModels, type ModelSearch } from "../doctor/models.ts";
import { outdatedNotice } from "../workspace/origin.ts";
import { openCourse } from "./open-course.ts";

const marks = { ok: colours.green("✓"), warning: colours.yellow("!"), problem: colours.red("✗") };

interface Options extends ModelSearch {
  models?: boolean;
}

async function examineFolder(dir: string, command: Command): Promise<Finding[]> {
  const folder = resolve(dir);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`${folder} is not a folder. Name a workspace, or run this inside one.`);
  }
  const { course } = openCourse(command);
  const notice = outdatedNotice(course, folder);
  const findings = await examine(course, folder, process.env);
  return notice ? [warning(notice), ...findings] : findings;
}

export function register(program: Command): void {
  program
    .command("doctor")
    .description("check a workspace's Node, packages, .env and credentials")
    .argument("[dir]", "the workspace", ".")
    .option("--models", "instead, find Ollama or llama.cpp on this machine, and try a model")
    .option("--server <address>", "the one address at which to look for models")
    .option("--model <name>", "the model to try (default: each server's first)")
    .action(async (dir: string, options: Options, command: Command) => {
      const { models, server, model } = options;
      const aboutModels = models || server !== undefined || model !== undefined;
      let problems = 0;
      const findings = aboutModels ? checkModels(options) : await examineFolder(dir, command);
      for await (const { status, text } of findings) {
        // A server's words must not steer the terminal.
        console.log(`${marks[status]} ${stripVTControlCharacters(text)}`);
        if (status === "problem") problems++;
      }
      const note =
        " No service was contacted, so no login was tried.\n" +
        `To find a model that needs no key, run: ${commandLine("doctor", "--models")}`;
      console.log(`Problems: ${problems}.${aboutModels ? "" : note}`);
      process.exitCode = problems > 0 ? 1 : 0;
    });
}

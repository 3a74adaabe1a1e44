import type { Command } from "commander";
import { mergeShards } from "../grading/cohort/merge.ts";
import { summarise } from "./cohort-output.ts";
import { addOption, replaceOption } from "./options.ts";

interface Options {
  out: string;
  add?: boolean;
  replace?: boolean;
}

export function register(program: Command): void {
  program
    .command("merge")
    .description("join the results of cohort --shard into one set")
    .argument("<dirs...>", "the --out folder of every shard")
    .requiredOption("--out <dir>", "where the joined results go")
    .addOption(addOption())
    .addOption(replaceOption())
    .action(async (folders: string[], options: Options) => {
      summarise(options.out, await mergeShards(folders, options.out, options));
    });
}

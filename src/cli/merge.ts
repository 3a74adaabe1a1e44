import type { Command } from "commander";
import { mergeShards } from "../grading/cohort/merge.ts";
import { publishCohort } from "./cohort-output.ts";

export function register(program: Command): void {
  program
    .command("merge")
    .description("join the results of cohort --shard into one set")
    .argument("<dirs...>", "the --out folder of every shard")
    .requiredOption("--out <dir>", "where the joined results go")
    .action((folders: string[], { out }: { out: string }) => {
      publishCohort(out, mergeShards(folders, out));
    });
}

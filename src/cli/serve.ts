import { resolve } from "node:path";
import type { Command } from "commander";
import { banner } from "../serve/banner.ts";
import { confirmStop } from "../serve/confirm-stop.ts";
import { openModelFile } from "../serve/model-file.ts";
import { startServer } from "../serve/server.ts";
import { defaultSite, openSite } from "../serve/site-folder.ts";
import { wholeNumber } from "./options.ts";

interface Options {
  port: number;
  host?: string | true;
  room?: boolean;
  site?: string;
  modelFile?: string;
}

export function register(program: Command): void {
  program
    .command("serve")
    .description("serve the course to this machine, or to a classroom")
    .option("--port <number>", "the port, or 0 for any free one", wholeNumber(0, 65535), 4321)
    .option("--host [address]", "serve the local network too, on one address or on all")
    .option("--room", "let learners join, and show their progress on a live board")
    .option("--model-file <gguf>", "a model that learners may download, and run in their own tabs")
    .option("--site <dir>", "a folder made by `workshop build` (default: dist/site)")
    .action(async ({ port, host, room, site, modelFile }: Options) => {
      const server = await startServer({
        site: openSite(resolve(site ?? defaultSite)),
        // Node takes an empty host to mean every address.
        host: host === true ? "0.0.0.0" : host || "127.0.0.1",
        port,
        room,
        modelFile: modelFile === undefined ? undefined : await openModelFile(modelFile),
      });
      // A script that sends the signal has nobody to read a warning.
      if (room && process.stdout.isTTY) confirmStop(server);
      console.log(banner(server, Boolean(host)));
    });
}

import { resolve } from "node:path";
import type { Command } from "commander";
import { UserError } from "../course/user-error.ts";
import { banner, sharingNotice } from "../serve/banner.ts";
import { confirmStop } from "../serve/confirm-stop.ts";
import { modelFileNotice, openModelFile } from "../serve/model-file.ts";
import { startServer } from "../serve/server.ts";
import { defaultSite, openSite } from "../serve/site-folder.ts";
import { wholeNumber } from "./options.ts";
import {
  prepareSharing,
  shareLimitOption,
  shareModelOption,
  type SharingOptions,
} from "./share-model.ts";

interface Options extends SharingOptions {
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
    .addOption(shareModelOption())
    .addOption(shareLimitOption())
    .option("--site <dir>", "a folder made by `workshop build` (default: dist/site)")
    .action(async ({ port, host, room, site, modelFile, shareModel, shareLimit }: Options) => {
      const shares = shareModel !== undefined;
      if (shares && !room) throw new UserError("--share-model needs --room.");
      if (shareLimit && !shares) throw new UserError("--share-limit needs --share-model.");
      const file = modelFile === undefined ? undefined : await openModelFile(modelFile);
      const shared = shares ? await prepareSharing({ shareModel, shareLimit }) : undefined;
      const server = await startServer({
        site: openSite(resolve(site ?? defaultSite)),
        // Node takes an empty host to mean every address.
        host: host === true ? "0.0.0.0" : host || "127.0.0.1",
        port,
        room,
        modelFile: file,
        sharing: shared?.sharing,
      });
      // A script that sends the signal has nobody to read a warning.
      if (room && process.stdout.isTTY) confirmStop(server);
      const aboutModel = shared ? sharingNotice(server, shared.sharing, shared.host) : [];
      if (file) aboutModel.push(modelFileNotice(file));
      console.log(banner(server, Boolean(host), aboutModel));
      if (shared?.warning) console.error(`\nWarning: ${shared.warning}`);
    });
}

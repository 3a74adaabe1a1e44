import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import type { Command } from "commander";
import { renderUnicodeCompact } from "uqr";
import { originsOf } from "../serve/addresses.ts";
import { serveFiles } from "../serve/files.ts";
import { listen } from "../serve/server.ts";
import { defaultSite, openSite } from "../serve/site-folder.ts";
import { wholeNumber } from "./options.ts";

interface Options {
  port: number;
  host?: string | true;
  site?: string;
}

export function register(program: Command): void {
  program
    .command("serve")
    .description("serve the course to this machine, or to a classroom")
    .option("--port <number>", "the port, or 0 for any free one", wholeNumber(0, 65535), 4321)
    .option("--host [address]", "serve the local network too, on one address or on all")
    .option("--site <dir>", "a folder made by `workshop build` (default: dist/site)")
    .action(async (options: Options) => {
      const site = openSite(resolve(options.site ?? defaultSite));
      const host = options.host === true ? "0.0.0.0" : options.host || "127.0.0.1";
      const server = await listen(serveFiles(site), { host, port: options.port });
      const { local, network } = originsOf(server.address() as AddressInfo);
      console.log(`The course is at ${local}${site.base}`);
      for (const origin of network) console.log(`On this network: ${origin}${site.base}`);
      if (network[0]) console.log(renderUnicodeCompact(network[0] + site.base, { border: 2 }));
    });
}

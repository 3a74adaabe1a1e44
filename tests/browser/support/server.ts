import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import sirv from "sirv";
import { globSync } from "tinyglobby";
import { packageRoot } from "../../../src/course/package-root.ts";
import { cliPath } from "../../support/cli.ts";
import { withoutVitest } from "../../support/environment.ts";

export const builtSite = process.env.WORKSHOP_SITE ?? join(packageRoot, "dist", "site");

/** The address of every page in a build, relative to its base. */
export function builtPages(folder = builtSite) {
  return globSync("**/*.html", { cwd: folder }).map((path) => path.replace(/index\.html$/, ""));
}

/** A plain static host on loopback, with no special headers. It reads the disk on each request. */
export async function serveFolder(folder: string, base = "/") {
  if (!existsSync(join(folder, "index.html"))) {
    throw new Error(`There is no site in ${folder}. Run "workshop build" first.`);
  }
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Runs the command line. It rejects unless the exit code is 0. */
export function workshop(...args: string[]) {
  return promisify(execFile)(process.execPath, [cliPath, ...args], { env: withoutVitest });
}

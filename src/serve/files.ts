import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { basename, join } from "node:path";
import sirv from "sirv";
import { cacheForever, isHashed } from "./headers.ts";
import type { Site } from "./site-folder.ts";

/** The folder may be a publishing branch, with a .git of its own. */
const hiddenName = /(\/|\\|%5c)(\.|%2e)/i;

async function sendNotFound({ folder }: Site, response: ServerResponse): Promise<void> {
  const page = await readFile(join(folder, "404.html")).catch(() => "Not found");
  response.writeHead(404, { "Content-Type": "text/html;charset=utf-8" }).end(page);
}

function redirect(response: ServerResponse, to: string): void {
  response.writeHead(302, { Location: to }).end();
}

/** sirv misreads "the last N bytes" and throws on a backward range. A server may ignore a range. */
function dropOddRange({ headers }: IncomingMessage): void {
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(headers.range ?? "") ?? [];
  if (!from || (to && Number(to) <= Number(from))) delete headers.range;
}

/** sirv would leave the file open when a download is cut off, and crash if it cannot be read. */
function tieFileTo(response: ServerResponse): void {
  response.once("pipe", (file) => {
    file.once("error", () => response.destroy());
    response.once("close", () => file.destroy());
  });
}

/** Serves a built site under its base path. */
export function serveFiles(site: Site): RequestListener {
  const { folder, base } = site;
  const send = sirv(folder, {
    // Looks files up as they are asked for, so the site can be rebuilt under a running server.
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders(response, path) {
      if (isHashed(path)) response.setHeader("Cache-Control", cacheForever);
    },
  });

  return (request, response) => {
    const [address = ""] = (request.url ?? "").split("?");
    const path = address.slice(base.length - 1);
    if (base !== "/" && (address === "/" || `${address}/` === base)) {
      redirect(response, base);
    } else if (!address.startsWith(base) || hiddenName.test(path)) {
      void sendNotFound(site, response);
    } else if (!path.endsWith("/") && existsSync(join(folder, path, "index.html"))) {
      // A page's relative links need the slash.
      redirect(response, `./${basename(path)}/`);
    } else {
      request.url = path;
      dropOddRange(request);
      tieFileTo(response);
      send(request, response, () => void sendNotFound(site, response));
    }
  };
}

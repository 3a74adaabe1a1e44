import { readFile } from "node:fs/promises";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { cacheForever, hashedFolders } from "./headers.ts";
import type { Site } from "./site-folder.ts";

async function sendNotFound({ folder }: Site, response: ServerResponse): Promise<void> {
  const page = await readFile(join(folder, "404.html")).catch(() => "Not found");
  response.writeHead(404, { "Content-Type": "text/html;charset=utf-8" }).end(page);
}

/** sirv misreads "the last N bytes" and throws on a backward range. A server may ignore a range. */
function dropOddRange({ headers }: IncomingMessage): void {
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(headers.range ?? "") ?? [];
  if (!from || (to && Number(to) <= Number(from))) delete headers.range;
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
      const hashed = hashedFolders.some((name) => path.startsWith(`/${name}`));
      if (hashed) response.setHeader("Cache-Control", cacheForever);
    },
  });

  return (request, response) => {
    const url = request.url ?? "/";
    // The folder may be a publishing branch, with a .git of its own.
    const hidden = /(\/|\\|%5c)(\.|%2e)/i.test(url.split("?")[0] ?? "");
    if (url.startsWith(base) && !hidden) {
      request.url = url.slice(base.length - 1);
      dropOddRange(request);
      send(request, response, () => void sendNotFound(site, response));
    } else if (url === "/" || `${url}/` === base) {
      response.writeHead(302, { Location: base }).end();
    } else {
      void sendNotFound(site, response);
    }
  };
}

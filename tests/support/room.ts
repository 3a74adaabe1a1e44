import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { serveFetch } from "../../scripts/serve-fetch.ts";
import { defaultLimits } from "../../src/room/model/limits.ts";
import { createProvider } from "../../src/room/model/provider.ts";
import { roomPaths } from "../../src/room/protocol.ts";
import { startServer } from "../../src/serve/server.ts";
import { openSite } from "../../src/serve/site-folder.ts";

/** A folder that passes for a built site. It is removed when the test ends. */
export function smallSite(files: Record<string, string> = {}, base = "/") {
  const folder = mkdtempSync(join(tmpdir(), "small site "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const marker = JSON.stringify({ formatVersion: 1, base });
  const all = { "workshop-site.json": marker, "index.html": "Home", "404.html": "Lost", ...files };
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Serves on loopback, as `workshop serve` does, until the test ends. */
export async function serve(folder: string, { room = false, port = 0, sharing = undefined } = {}) {
  const server = await startServer({
    site: openSite(folder),
    host: "127.0.0.1",
    port,
    room,
    sharing,
  });
  onTestFinished(() => server.close());
  const url = server.local.replace("localhost", "127.0.0.1");
  return { ...server, url, port: Number(new URL(url).port), secret: server.board?.split("#")[1] };
}

/** Gives a function that reads the latest board. */
export async function watch({ url, secret }) {
  const response = await fetch(`${url}${roomPaths.watch}?secret=${secret}`);
  let text = "";
  const sink = new WritableStream({ write: (piece) => void (text += piece) });
  response.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(sink)
    .catch(() => undefined);
  return () => JSON.parse([...text.matchAll(/^data: (.*)\n/gm)].at(-1)?.[1] ?? "null");
}

/** A model for `serve` to share, whose server is `answer`, on loopback until the test ends. */
export async function sharingOf(answer, { key, models, limits = {} }) {
  const { baseUrl, close } = await serveFetch(answer);
  onTestFinished(close);
  return {
    provider: createProvider(baseUrl, key),
    models,
    limits: { ...defaultLimits, ...limits },
  };
}

/** The message of learner number `n`, who by default has failed two tests of one stage. */
export function update(n: number, { run = {}, ...fields } = {}) {
  return {
    formatVersion: 1,
    id: n.toString(16).padStart(32, "0"),
    name: `Learner ${n}`,
    stageId: "01-add",
    run: { status: "failed", passed: 1, total: 3, failing: ["b", "c"], stuckMs: 0, ...run },
    ...fields,
  };
}

export function send(url: string, message: unknown, path = roomPaths.update) {
  const headers = { "Content-Type": "application/json" };
  return fetch(url + path, { method: "POST", headers, body: JSON.stringify(message) });
}

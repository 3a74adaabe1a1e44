import { openAsBlob, statSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { basename } from "node:path";
import { pipeline } from "node:stream/promises";
import { UserError } from "../course/user-error.ts";
import { type ModelCard, servedModelPaths } from "../models/model-card.ts";
import { readCard } from "../models/read-card.ts";

/** A model that learners download from this machine, to run in their own tabs. */
export interface ModelFile {
  card: ModelCard;
  contents: Blob;
}

export async function openModelFile(path: string): Promise<ModelFile> {
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  if (!isFile) throw new UserError(`${path} is not a file. Give --model-file a .gguf file.`);
  const contents = await openAsBlob(path);
  return { card: await readCard(basename(path), contents), contents };
}

export function modelFileNotice({ card }: ModelFile): string {
  const { name, licence = "not stated" } = card;
  return `Learners can download ${name} (licence: ${licence}) under Go live, then In this tab.`;
}

/** Takes the one kind of range that a page sends, to go on with a download that broke off. */
function sendContents(contents: Blob, request: IncomingMessage, response: ServerResponse): void {
  const { size } = contents;
  const asked = Number(/^bytes=(\d+)-$/.exec(request.headers.range ?? "")?.[1]);
  const from = asked < size ? asked : 0;
  response.writeHead(from ? 206 : 200, {
    "Content-Type": "application/octet-stream",
    "Content-Length": size - from,
    ...(from > 0 && { "Content-Range": `bytes ${from}-${size - 1}/${size}` }),
  });
  if (request.method === "HEAD") return void response.end();
  // It fails when a learner cancels, and has closed both ends by then.
  pipeline(contents.slice(from).stream(), response).catch(() => undefined);
}

/** Gives a handler that says whether it has taken a request. */
export function serveModelFile(
  { card, contents }: ModelFile,
  base: string,
): (request: IncomingMessage, response: ServerResponse) => boolean {
  return (request, response) => {
    const isCard = request.url === base + servedModelPaths.card;
    if (!isCard && request.url !== base + servedModelPaths.file) return false;
    // The next class may get another model at the same address.
    response.setHeader("Cache-Control", "no-store");
    if (isCard) response.setHeader("Content-Type", "application/json").end(JSON.stringify(card));
    else sendContents(contents, request, response);
    return true;
  };
}

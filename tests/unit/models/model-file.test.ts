import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { type Download, download } from "../../../site/src/playground/picker/tab/download.ts";
import { servedModelPaths } from "../../../src/models/model-card.ts";
import { readCard } from "../../../src/models/read-card.ts";
import { openModelFile } from "../../../src/serve/model-file.ts";
import { startServer } from "../../../src/serve/server.ts";
import { openSite } from "../../../src/serve/site-folder.ts";
import { smallSite } from "../../support/room.ts";
import { tinyModel } from "../../support/tiny-model.ts";

const weights = tinyModel();
const progress = { signal: new AbortController().signal, onProgress() {} };
const isWhole = async (file: Blob) => weights.equals(await file.bytes());

async function serveTinyModel() {
  const path = join(smallSite(), "modèle #1.gguf");
  writeFileSync(path, weights);
  const server = await startServer({
    site: openSite(smallSite({}, "/course/")),
    host: "127.0.0.1",
    port: 0,
    modelFile: await openModelFile(path),
  });
  onTestFinished(() => server.close());
  return server.local.replace("localhost", "127.0.0.1");
}

test("the laptop tells a model's size and licence, and sends it whole or from any byte", async () => {
  const base = await serveTinyModel();
  const card = await (await fetch(base + servedModelPaths.card)).json();
  expect(card).toEqual({ name: "modèle #1", bytes: weights.length, licence: "mit" });
  const url = base + servedModelPaths.file;
  for (const had of [0, 1000, weights.length]) {
    const pieces = [new Blob([weights.subarray(0, had)])];
    expect(await isWhole(await download({ url, bytes: card.bytes, pieces }, progress))).toBe(true);
  }
  const rest = await fetch(url, { headers: { range: "bytes=1000-" } });
  expect([rest.status, (await rest.bytes()).length]).toEqual([206, weights.length - 1000]);
  await expect(download({ url, bytes: 1000, pieces: [] }, progress)).rejects.toThrow(
    "another file",
  );
});

test("a download that breaks off keeps what it has", async () => {
  let hangUp = () => {};
  const flaky = createServer((_request, response) => {
    response.writeHead(200, { "content-length": weights.length }).write(weights.subarray(0, 1000));
    hangUp = () => response.destroy();
  });
  await once(flaky.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void flaky.close());
  const url = `http://127.0.0.1:${(flaky.address() as AddressInfo).port}/`;
  const unfinished: Download = { url, bytes: weights.length, pieces: [] };
  const onProgress = (received: number) => received === 1000 && hangUp();
  await expect(download(unfinished, { ...progress, onProgress })).rejects.toThrow("broke off");
  expect(new Blob(unfinished.pieces).size).toBe(1000);
});

test("what could not run in a tab is refused, with the reason", async () => {
  const folder = smallSite();
  await expect(openModelFile(folder)).rejects.toThrow("is not a file");
  await expect(openModelFile(join(folder, "index.html"))).rejects.toThrow(
    "not a model in the GGUF",
  );
  await expect(readCard("empty.gguf", new Blob())).rejects.toThrow("not a model in the GGUF");
  const huge = { size: 3e9, slice: () => new Blob([weights]) };
  await expect(readCard("huge.gguf", huge)).rejects.toThrow("over 2 GB");
});

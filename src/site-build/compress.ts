import { hash, randomUUID } from "node:crypto";
import { copyFile, mkdir, readFile, rename, rm, utimes, writeFile } from "node:fs/promises";
import { existsSync, readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import pLimit from "p-limit";
import { glob } from "tinyglobby";
import { packageRoot } from "../course/package-root.ts";
import type { Build } from "./build.ts";

const compressible = "**/*.{html,css,js,mjs,json,svg,txt,xml,wasm,webmanifest,ttf}";
/** Anything smaller gains nothing. */
const smallestBytes = 200;
const keepUnusedMs = 7 * 24 * 60 * 60 * 1000;

/** Brotli's best takes seconds a megabyte, so it is kept for what a learner has to wait for. */
function brotliQuality(path: string, size: number): number {
  if (/^(slides\/|types\/comments)/.test(path)) return 6;
  return /^(runtime|types)\//.test(path) || size < 2 ** 20 ? 11 : 6;
}

async function fillCache(entry: string, compress: () => Promise<Buffer>): Promise<void> {
  if (existsSync(entry)) return utimes(entry, new Date(), new Date());
  // Builds can run side by side, and none may read half an entry.
  const draft = `${entry}.${randomUUID()}`;
  await writeFile(draft, await compress());
  await rename(draft, entry);
}

async function compressFile(site: string, path: string, cache: string): Promise<void> {
  const bytes = await readFile(join(site, path));
  if (bytes.length < smallestBytes) return;
  const quality = brotliQuality(path, bytes.length);
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
  const encodings = {
    br: () => promisify(brotliCompress)(bytes, { params }),
    // Browsers ask for brotli only over HTTPS and from localhost, so a classroom gets this one.
    gz: () => promisify(gzip)(bytes, { level: 9 }),
  };
  const key = `${hash("sha256", bytes)}-${quality}`;
  for (const [extension, compress] of Object.entries(encodings)) {
    const entry = join(cache, `${key}.${extension}`);
    await fillCache(entry, compress);
    await copyFile(entry, join(site, `${path}.${extension}`));
  }
}

async function dropUnused(cache: string): Promise<void> {
  for (const name of readdirSync(cache)) {
    const usedAt = statSync(join(cache, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - usedAt > keepUnusedMs) await rm(join(cache, name), { force: true });
  }
}

/** Writes a .br and a .gz beside each file. Results are cached by content, across builds. */
export async function compressSite(
  { site }: Pick<Build, "site">,
  cache: string = join(packageRoot, "dist", "compressed"),
): Promise<void> {
  await mkdir(cache, { recursive: true });
  const paths = await glob(compressible, { cwd: site });
  await pLimit(availableParallelism()).map(paths, (path) => compressFile(site, path, cache));
  await dropUnused(cache);
}

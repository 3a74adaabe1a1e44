import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { packageRoot } from "../course/package-root.ts";
import { hashJson } from "../grading/hash.ts";
import { type Build, writeText } from "./build.ts";
import { type OfflineFile, offlineReleaseSchema } from "./offline-format.ts";
import { stampPages } from "./stamp.ts";

/** Files for hosts or for Node, which no page asks for, and the demo recordings. */
const leftOut = [
  "**/404.html",
  "**/_{headers,redirects}",
  "runtime/*/{package.json,version.txt}",
  "**/*.{mp4,webm}",
  // Kept beside a model, by a learner who chooses one.
  "assets/wllama*.wasm",
];

/** A page starts a worker only if their isolation headers agree, so they are fetched together. */
const workerScript = /(worker|playground)[^/]*\.js$/;

function toOfflineFile(path: string, hash: string, bytes: number, release: string): OfflineFile {
  const url = `./${path}`;
  // Some hosts add to HTML, so a page is checked by its stamp and not by its hash.
  if (path.endsWith(".html"))
    return { url: url.replace(/index\.html$/, ""), revision: release, bytes };
  const revision = workerScript.test(path) ? release : hash;
  return { url, revision, integrity: `sha256-${hash}`, bytes };
}

async function bundleWorker(release: string, files: OfflineFile[]): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: packageRoot,
    entryPoints: ["site/src/offline/service-worker.ts"],
    define: { RELEASE: JSON.stringify(release), FILES: JSON.stringify(files) },
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
    logLevel: "error",
  });
  return outputFiles[0]!.text;
}

/** Names the release by its files, and writes the service worker that keeps them. */
export async function prepareOffline({ site }: Build): Promise<void> {
  const found = [];
  for (const path of (await glob("**", { cwd: site, ignore: leftOut })).sort()) {
    const contents = await readFile(join(site, path));
    found.push({
      path,
      hash: createHash("sha256").update(contents).digest("base64"),
      bytes: contents.length,
    });
  }
  const id = hashJson([found, await bundleWorker("", [])]).slice(0, 12);
  const files = found.map(({ path, hash, bytes }) => toOfflineFile(path, hash, bytes, id));
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);

  await stampPages(site, "release", id);
  // Under a fixed name, browsers would download each new release without being asked.
  await writeText(join(site, `offline-worker.${id}.js`), await bundleWorker(id, files));
  const release = offlineReleaseSchema.parse({ formatVersion: 1, id, bytes });
  await writeText(join(site, "offline.json"), JSON.stringify(release));
}

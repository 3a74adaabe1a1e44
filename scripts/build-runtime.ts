// Bundles the harness and the course's packages into dist/runtime, which every host runs.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { packageRoot } from "../src/course/package-root.ts";
import { runtimeFolder } from "../src/hosts/node/host.ts";
import { framesEntry, keepFrames } from "./keep-frames.ts";
import { bufferShim, protectExpect, replaceNodeModules } from "./runtime-plugins.ts";

const entryPoints = Object.fromEntries(
  Object.entries({
    worker: "src/hosts/worker/entry.ts",
    playground: "src/hosts/worker/playground.ts",
    [framesEntry]: "src/harness/async-context.ts",
    child: "src/hosts/node/entry.ts",
    webcontainer: "src/hosts/webcontainer/entry.ts",
  }).filter(([, path]) => existsSync(join(packageRoot, path))),
);

const { outputFiles, metafile } = await build({
  absWorkingDir: packageRoot,
  entryPoints,
  outdir: runtimeFolder,
  chunkNames: "chunk-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "browser",
  target: "es2022",
  // These hide an `await` that keepFrames could not wrap.
  supported: { "async-generator": false, "for-await": false },
  minify: !process.argv.includes("--readable"),
  legalComments: "none",
  external: ["@json-render/chat"],
  inject: [bufferShim],
  plugins: [replaceNodeModules, protectExpect],
  metafile: true,
  write: false,
  logLevel: "error",
});

const wasm = "node_modules/@sqlite.org/sqlite-wasm/dist/sqlite3.wasm";
const files = new Map<string, string | Uint8Array>([
  ...outputFiles.map(({ path, text }) => [basename(path), keepFrames(text)] as const),
  ["sqlite3.wasm", await readFile(join(packageRoot, wasm))],
  // The sandbox may not read above this folder, where Node would look for the module type.
  ["package.json", '{ "type": "module" }\n'],
]);
const hash = createHash("sha256");
for (const contents of files.values()) hash.update(contents);
files.set("version.txt", hash.digest("hex").slice(0, 16));

await mkdir(runtimeFolder, { recursive: true });
for (const [name, contents] of files) await writeFile(join(runtimeFolder, name), contents);
for (const name of await readdir(runtimeFolder)) {
  if (!files.has(name)) await rm(join(runtimeFolder, name), { recursive: true });
}
await writeFile(join(packageRoot, "dist/runtime.meta.json"), JSON.stringify(metafile));

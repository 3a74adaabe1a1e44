// Bundles the harness and the course's packages into dist/runtime and dist/sandbox.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { minifySync } from "rolldown/utils";
import { packageRoot } from "../src/course/package-root.ts";
import { optionalPackages } from "../src/hosts/course-packages.ts";
import { runtimeFolder, sandboxFolder } from "../src/hosts/node/folders.ts";
import { agentsSdkPatches } from "./agents-sdk-patches.ts";
import { protectExpect } from "./protect-expect.ts";
import { retrievalPatches } from "./retrieval-patches.ts";
import { helpersEntry, rewriteChunk } from "./rewrite-chunk.ts";
import {
  trimModelRegistry,
  trimSqlite,
  globalShims,
  packageLoaders,
  replaceNodeModules,
} from "./runtime-plugins.ts";
import { toSandboxScripts } from "./sandbox-scripts.ts";
import { sharedSchemaCheck } from "./shared-schema-check.ts";
import { trimBabel } from "./trim-babel.ts";
import { withoutMastraEe } from "./without-mastra-ee.ts";

const minify = !process.argv.includes("--readable");

const entryPoints = Object.fromEntries(
  Object.entries({
    worker: "src/hosts/worker/entry.ts",
    playground: "src/hosts/worker/playground.ts",
    [helpersEntry]: "src/hosts/runtime/chunk-helpers.ts",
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
  minify,
  legalComments: "none",
  external: optionalPackages,
  inject: globalShims,
  plugins: [
    packageLoaders,
    withoutMastraEe,
    replaceNodeModules,
    protectExpect,
    trimBabel,
    trimModelRegistry,
    trimSqlite,
    sharedSchemaCheck,
    retrievalPatches,
    agentsSdkPatches,
  ],
  metafile: true,
  write: false,
  logLevel: "error",
});

/** A second minifier takes a twentieth off what a learner downloads. */
function shrink(code: string): string {
  const options = { module: true, compress: { target: "es2022" } };
  return minify ? minifySync("chunk.js", code, options).code : code;
}

const wasm = "node_modules/@sqlite.org/sqlite-wasm/dist/sqlite3.wasm";
const scripts = outputFiles.map(
  ({ path, text }) => [basename(path), shrink(rewriteChunk(text))] as const,
);
const assets = [["sqlite3.wasm", await readFile(join(packageRoot, wasm))] as const];

await replaceFolder(runtimeFolder, [
  ...scripts.filter(([name]) => name !== "child.js"),
  ...assets,
  // A WebContainer's Node looks here for the module type.
  ["package.json", '{ "type": "module" }\n'],
]);
await replaceFolder(sandboxFolder, [...(await toSandboxScripts(scripts)), ...assets]);
await writeFile(join(packageRoot, "dist/runtime.meta.json"), JSON.stringify(metafile));

/** Leaves just these files in the folder, with their hash. It is never empty meanwhile. */
async function replaceFolder(
  folder: string,
  entries: (readonly [name: string, contents: string | Uint8Array])[],
): Promise<void> {
  const files = new Map(entries);
  const hash = createHash("sha256");
  for (const contents of files.values()) hash.update(contents);
  files.set("version.txt", hash.digest("hex").slice(0, 16));

  await mkdir(folder, { recursive: true });
  for (const [name, contents] of files) await writeFile(join(folder, name), contents);
  for (const name of await readdir(folder)) {
    if (!files.has(name)) await rm(join(folder, name), { recursive: true });
  }
}

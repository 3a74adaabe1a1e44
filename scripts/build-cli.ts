// Bundles the command line into dist/cli, so that it starts fast and installs with few packages.
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { packageRoot } from "../src/course/package-root.ts";
import { withoutMastraEe } from "./without-mastra-ee.ts";

const outdir = join(packageRoot, "dist", "cli");

await rm(outdir, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: packageRoot,
  entryPoints: { "type-process": "src/workspace/watch/type-process.ts", main: "src/cli/main.ts" },
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node26",
  // These read their own files at run time.
  external: [
    "typescript",
    "astro",
    "@astrojs/*",
    "@slidev/cli",
    "playwright-core",
    "esbuild",
    "pagefind",
  ],
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: {
    js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
  },
  plugins: [withoutMastraEe],
  minify: true,
  metafile: true,
  logLevel: "error",
});
await writeFile(join(packageRoot, "dist/cli.meta.json"), JSON.stringify(metafile));

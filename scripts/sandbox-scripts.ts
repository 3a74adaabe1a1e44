import { join } from "node:path";
import { build, transform } from "esbuild";
import { packageRoot } from "../src/course/package-root.ts";
import { bootScript, watchdogScript } from "../src/hosts/node/scripts.ts";

type Script = readonly [name: string, code: string];

async function toCommonJs([name, source]: Script): Promise<Script> {
  const { code } = await transform(source, {
    format: "cjs",
    banner: '"use strict";',
    supported: { "dynamic-import": false },
    // With no path in them, one image suits every copy of this release.
    define: { "import.meta.url": JSON.stringify(`file:///${name}`) },
    minify: !process.argv.includes("--readable"),
    logLevel: "error",
  });
  return [name, code];
}

async function bundleForNode(name: string, entry: string): Promise<Script> {
  const { outputFiles } = await build({
    entryPoints: [join(packageRoot, "src/hosts/node", entry)],
    bundle: true,
    platform: "node",
    write: false,
  });
  return [name, outputFiles[0]!.text];
}

/** The runtime's chunks as src/hosts/node/boot.ts loads them: an image cannot hold ES modules. */
export function toSandboxScripts(chunks: Script[]): Promise<Script[]> {
  return Promise.all([
    bundleForNode(bootScript, "boot.ts"),
    bundleForNode(watchdogScript, "watchdog.ts"),
    ...chunks.map(toCommonJs),
  ]);
}

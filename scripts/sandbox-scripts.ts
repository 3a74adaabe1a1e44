import { join } from "node:path";
import { build, transform } from "esbuild";
import { packageRoot } from "../src/course/package-root.ts";
import { bootScript } from "../src/hosts/node/child.ts";

type Script = readonly [name: string, code: string];

async function toCommonJs([name, source]: Script): Promise<Script> {
  const { code } = await transform(source, {
    format: "cjs",
    banner: '"use strict";',
    supported: { "dynamic-import": false },
    // With no path in them, one snapshot suits every copy of this release.
    define: { "import.meta.url": JSON.stringify(`file:///${name}`) },
    minify: !process.argv.includes("--readable"),
    logLevel: "error",
  });
  return [name, code];
}

/** The runtime's chunks as src/hosts/node/boot.ts loads them: a snapshot cannot hold ES modules. */
export async function toSandboxScripts(chunks: Script[]): Promise<Script[]> {
  const { outputFiles } = await build({
    entryPoints: [join(packageRoot, "src/hosts/node/boot.ts")],
    bundle: true,
    platform: "node",
    write: false,
  });
  const boot = outputFiles.map(({ text }): Script => [bootScript, text]);
  return [...boot, ...(await Promise.all(chunks.map(toCommonJs)))];
}

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { packageRoot } from "../src/course/package-root.ts";
import * as replacement from "../src/hosts/runtime/shims/mastra-ee.ts";
import { holdsEe, refuseEe } from "../src/site-build/mastra-ee.ts";

const namespace = "without-ee";
const replacementPath = join(packageRoot, "src/hosts/runtime/shims/mastra-ee.ts");

/** Mastra's chunks import each other's exports by short names, such as `requireFGA as y`. */
async function shortNamesIn(path: string): Promise<string[]> {
  const list = /^export \{(.*)\};$/m.exec(await readFile(path, "utf8"))?.[1] ?? "";
  return [...list.matchAll(/(\w+) as [\w$]+/g)]
    .filter(([, name = ""]) => name in replacement)
    .map(([renaming]) => renaming);
}

/** Puts our own module in place of Mastra's ee/ code, and fails the build if any is left. */
export const withoutMastraEe: Plugin = {
  name: "without-mastra-ee",
  setup(build) {
    const resolving = Symbol("resolving");
    const isEe = new Map<string, boolean>();
    const filter = /^\.|\/ee([/.-]|$)/;
    build.onResolve({ filter }, async ({ path, pluginData, kind, resolveDir }) => {
      if (pluginData === resolving || !/mastra/.test(resolveDir + path)) return undefined;
      const file = (await build.resolve(path, { kind, resolveDir, pluginData: resolving })).path;
      if (!isEe.getOrInsertComputed(file, holdsEe)) return undefined;
      const names = [...Object.keys(replacement), ...(await shortNamesIn(file))];
      return { namespace, path: names.join() };
    });
    build.onLoad({ filter: /./, namespace }, ({ path: names }) => ({
      contents: `export { ${names} } from ${JSON.stringify(replacementPath)};`,
      resolveDir: packageRoot,
    }));

    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => refuseEe("The bundle", Object.keys(metafile?.inputs ?? {})));
  },
};

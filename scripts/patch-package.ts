import { readFile } from "node:fs/promises";
import type { PluginBuild } from "esbuild";

/** Replaces every occurrence, and fails the build if an upgrade has left none. */
export type Edit = (
  find: string | RegExp,
  replacement: string | ((match: string) => string),
) => void;

/** Edits one file of a package as it is bundled, and fails if it is not. `path` is from node_modules. */
export function patchPackage(build: PluginBuild, path: string, patch: (edit: Edit) => void): void {
  const filter = new RegExp(`node_modules/${path}$`.replaceAll("/", String.raw`[\\/]`));
  let isPatched = false;
  build.onEnd(({ errors }) => {
    if (!isPatched && errors.length === 0) throw new Error(`The bundle no longer holds ${path}`);
  });
  build.onLoad({ filter }, async (file) => {
    isPatched = true;
    let contents = await readFile(file.path, "utf8");
    patch((find, replacement) => {
      const edited = contents.replaceAll(find, replacement as string);
      if (edited === contents) throw new Error(`${path} no longer contains: ${find}`);
      contents = edited;
    });
    return { contents };
  });
}

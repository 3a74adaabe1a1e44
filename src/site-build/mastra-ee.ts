// Mastra's licence forbids distributing what is in its ee/ folders, so no build may hold any of it.
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { packageRoot } from "../course/package-root.ts";
import { UserError } from "../course/user-error.ts";

/** An ee/ folder of one of Mastra's packages, or a chunk that Mastra's bundler made from one. */
export function isEePath(path: string): boolean {
  const inMastra = /(?:^|\/)node_modules\/@?mastra(\/.*)/.exec(path.replaceAll("\\", "/"))?.[1];
  return /\/ee([/.]|-[^/]*$)/.test(inMastra ?? "");
}

/** Mastra's bundler heads each part of a chunk with the name of its source. */
const eeHeading = /^\/\/(#region)? (\S*\/)?ee[/-]\S+$/m;

/** A chunk's name need not say where its code came from, but its text or source map does. */
function wasMadeFromEe(path: string): boolean {
  const file = resolve(packageRoot, path);
  if (!/node_modules[\\/]@?mastra[\\/].*\.[cm]?js$/.test(path) || !existsSync(file)) return false;
  if (eeHeading.test(readFileSync(file, "utf8"))) return true;
  if (!existsSync(`${file}.map`)) return false;
  const { sources, sourcesContent = [] } = JSON.parse(readFileSync(`${file}.map`, "utf8")) as {
    sources: string[];
    sourcesContent?: (string | null)[];
  };
  return (
    sources.some((source) => isEePath(`node_modules/mastra/${source}`)) ||
    sourcesContent.some((text) => eeHeading.test(text ?? ""))
  );
}

export function holdsEe(path: string): boolean {
  return isEePath(path) || wasMadeFromEe(path);
}

/** Fails the build if any of the files that went into `product` is under that licence. */
export function refuseEe(product: string, paths: string[]): void {
  const found = paths.filter(holdsEe);
  if (found.length === 0) return;
  throw new UserError(
    `${product} would hold code from Mastra's ee/ folders, which may not be distributed:\n` +
      found.map((path) => `  ${path}\n`).join("") +
      "Remove the import, or replace the file as scripts/without-mastra-ee.ts does.",
  );
}

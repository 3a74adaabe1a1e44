import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../course/package-root.ts";

/** The harness and the course's packages, as ES modules for a page. */
export const runtimeFolder = join(packageRoot, "dist", "runtime");

/** The same scripts, as the Node sandbox loads them. */
export const sandboxFolder = join(packageRoot, "dist", "sandbox");

/** A hash of one of those folders. The same code can get another verdict when it changes. */
export function versionOf(folder: string): string {
  return readFileSync(join(folder, "version.txt"), "utf8");
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";

/** The text of each file in a folder, by path. */
export function contents(cwd: string, ignore = [".workshop", ".git"]) {
  const paths = globSync("**", { cwd, dot: true, ignore: [...ignore, "node_modules"] });
  // Latin-1 gives every byte a character of its own, so nothing binary is lost.
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(cwd, path), "latin1")]));
}

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./places.js";

const packagesIn = (path) => JSON.parse(readFileSync(join(root, path), "utf8")).packages;

/** Whether npm has just installed all of the lockfile, and has started the launcher to finish. */
export function npmHasInstalled() {
  const record = "node_modules/.package-lock.json";
  if (process.env.npm_lifecycle_event !== "prepare" || !existsSync(join(root, record)))
    return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) =>
      path === "" || installed[path]?.version === version || (optional && !installed[path]),
  );
}

import { execFileSync } from "node:child_process";
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import which from "which";
import { packageRoot } from "../../src/course/package-root.ts";

const prefixOf = (name: string) => join(packageRoot, ".toolchain", name);

/** Where `installFromCondaForge(name, …)` puts a program, on Unix and on Windows. */
export const condaPaths = (name: string, program: string) => [
  join(prefixOf(name), "bin", program),
  join(prefixOf(name), "Library", "bin", program),
];

/** The first of these names or paths that can be run. */
export const findProgram = (candidates: string[]) =>
  candidates.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);

/** Installs a package in .toolchain/<name>. Without micromamba, it does nothing. */
export function installFromCondaForge(name: string, spec: string) {
  if (!findProgram(["micromamba"])) return;
  const channel = ["--override-channels", "--channel", "conda-forge"];
  // Another test file may be doing the same, so an install gets its name only once it is whole.
  const own = `${prefixOf(name)}-${process.pid}`;
  execFileSync("micromamba", ["create", "--yes", "--quiet", "--prefix", own, ...channel, spec]);
  try {
    symlinkSync(own, prefixOf(name), "junction");
  } catch (error) {
    rmSync(own, { recursive: true });
    if (!existsSync(prefixOf(name))) throw error;
  }
}

// Also bundled into dist/cli, which sits two levels below the root as well.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));

/** A clone builds itself. An installed package is already built, and is never written to. */
export const isCheckout = existsSync(join(root, "scripts"));

/** Holds what is fetched or made for this machine. Anything in it can be deleted. */
export function toolchainFolder() {
  if (isCheckout) return join(root, ".toolchain");
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "typed-agents-workshop");
}

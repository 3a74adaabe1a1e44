import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toolchainFolder } from "./places.js";
import { attempt, attemptNpm, fail, onWindows, say } from "./process.js";

const wantedMajor = 26;

function fromCondaForge(major, folder) {
  if (spawnSync("micromamba", ["--version"]).status !== 0) return undefined;
  const prefix = join(folder, "conda");
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const create = ["create", "--yes", "--quiet", "--prefix", prefix, ...channel];
  if (!attempt("micromamba", [...create, `nodejs=${major}`])) return undefined;
  return join("conda", onWindows ? "node.exe" : "bin/node");
}

function fromNpm(major, folder) {
  writeFileSync(join(folder, "package.json"), '{ "private": true }\n');
  const install = ["install", "--prefix", folder, "--no-ignore-scripts", `node@${major}`];
  if (!attemptNpm(process.execPath, install, folder)) return undefined;
  return join("node_modules", "node", "bin", onWindows ? "node.exe" : "node");
}

/** The path of that major version of Node, which is fetched the first time, for the given reason. */
export function provideNode(major, reason) {
  const folder = join(toolchainFolder(), `node-${major}`);
  // Written last, so that an interrupted download is never taken for a finished one.
  const receipt = join(folder, "installed.txt");
  const known = existsSync(receipt) && join(folder, readFileSync(receipt, "utf8"));
  if (known && existsSync(known)) return known;

  say(`${reason} Getting Node ${major} into ${folder} …`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const path = fromCondaForge(major, folder) || fromNpm(major, folder);
  if (!path || spawnSync(join(folder, path), ["--version"]).status !== 0) {
    fail(`That did not work. Check the connection, or install Node ${major} yourself.`);
  }
  writeFileSync(receipt, path);
  return join(folder, path);
}

/** The path of a Node that is new enough to run the workshop. */
export function findNode() {
  if (parseInt(process.versions.node, 10) >= wantedMajor) return process.execPath;
  return provideNode(wantedMajor, `Node ${process.versions.node} is too old.`);
}

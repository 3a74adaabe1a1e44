import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { root } from "./places.js";

export const onWindows = process.platform === "win32";

process.env.ASTRO_TELEMETRY_DISABLED = "1";
process.env.MASTRA_TELEMETRY_DISABLED = "1";
// For `workshop doctor`: a workspace's own npm scripts run on this Node, not on the fetched one.
process.env.WORKSHOP_LAUNCHED_WITH = process.env.WORKSHOP_LAUNCHED_WITH || process.versions.node;

/** Progress goes to standard error, which keeps standard output clean for reports. */
export function say(message) {
  console.error(`workshop: ${message}`);
}

export function fail(message) {
  say(message);
  process.exit(2);
}

/** Makes `node` mean this one in every process started from here on. */
export function putOnPath(node) {
  process.env.PATH = dirname(node) + delimiter + process.env.PATH;
}

/** Runs a set-up step, and says whether it worked. */
export function attempt(command, args, cwd = root) {
  return spawnSync(command, args, { cwd, stdio: ["ignore", 2, 2] }).status === 0;
}

export function attemptNpm(node, args, cwd) {
  const quiet = [...args, "--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"];
  if (!onWindows) return attempt("npm", quiet, cwd);
  // npm.cmd would use the Node beside it, whatever PATH says.
  const beside = join(dirname(process.execPath), "node_modules", "npm", "bin", "npm-cli.js");
  return attempt(node, [existsSync(beside) ? beside : process.env.npm_execpath, ...quiet], cwd);
}

/** Lets another Node finish the job, with this process's streams, signals and exit code. */
export function handOver(node, args) {
  const child = spawn(node, args, { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(signal, () => child.kill(signal));
  child.on("error", (error) => fail(`${node} did not start: ${error.message}`));
  child.on("exit", (code) => process.exit(code === null ? 1 : code));
}

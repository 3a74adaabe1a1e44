import { execFile } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { packageRoot } from "../../src/course/package-root.ts";
import { readText, scratchFolders } from "../support/hand-ins.ts";

const scratch = scratchFolders();

const command = `import { appendFileSync } from "node:fs";
  import { refresh } from "./src/launcher/stale.js";
  refresh({ doing: "Building", stamp: "built", inputs: "1", run() {
    appendFileSync("log", "started,");
    if (process.argv[2] === "die") process.kill(process.pid, "SIGKILL");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
    appendFileSync("log", "ended,");
    return true;
  } });
  appendFileSync("log", "went on,");`;

function folderWithLauncher(files) {
  const cwd = scratch({ "package.json": '{ "type": "module" }', ...files });
  cpSync(join(packageRoot, "src/launcher"), join(cwd, "src/launcher"), { recursive: true });
  return cwd;
}

function newClone() {
  const cwd = folderWithLauncher({ "scripts/a": "", "command.js": command });
  return {
    start: (...args) => promisify(execFile)(process.execPath, ["command.js", ...args], { cwd }),
    log: () => readText(cwd, "log"),
  };
}

it("builds once for commands that start together, and holds each until that is done", async () => {
  const { start, log } = newClone();
  await Promise.all([start(), start(), start()]);
  expect(log()).toBe("started,ended,went on,went on,went on,");
});

it("builds again after a command that was killed", async () => {
  const { start, log } = newClone();
  await expect(start("die")).rejects.toThrow();
  await start();
  expect(log()).toBe("started,started,ended,went on,");
});

describe("after npm's own install", () => {
  const locked = {
    "": { version: "1.0.0" },
    "node_modules/tool": { version: "2.0.0", dev: true },
    "node_modules/tool-for-windows": { version: "2.0.0", optional: true },
  };
  const whole = { "node_modules/tool": { version: "2.0.0" } };

  async function isTrusted(installed, npm_lifecycle_event = "prepare") {
    const cwd = folderWithLauncher({
      "package-lock.json": JSON.stringify({ packages: locked }),
      ...(installed && {
        "node_modules/.package-lock.json": JSON.stringify({ packages: installed }),
      }),
      "ask.js": 'console.log((await import("./src/launcher/installed.js")).npmHasInstalled());',
    });
    const options = { cwd, env: { npm_lifecycle_event } };
    return JSON.parse((await promisify(execFile)(process.execPath, ["ask.js"], options)).stdout);
  }

  it("does not install the same packages again", async () => {
    expect(await isTrusted(whole)).toBe(true);
  });

  it.for([
    ["nothing is installed", undefined],
    ["development packages were left out", {}],
    ["a version differs", { "node_modules/tool": { version: "1.0.0" } }],
    ["another command follows, perhaps on another Node", whole, "start"],
  ])("installs if %s", async ([, installed, event]) => {
    expect(await isTrusted(installed, event)).toBe(false);
  });
});

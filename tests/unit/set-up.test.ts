import { execFile } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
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

function newClone() {
  const files = { "package.json": '{ "type": "module" }', "scripts/a": "", "command.js": command };
  const cwd = scratch(files);
  cpSync(join(packageRoot, "src/launcher"), join(cwd, "src/launcher"), { recursive: true });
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

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { say } from "./process.js";

const retryMs = 200;

function take(path) {
  try {
    writeFileSync(path, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
    return false;
  }
}

function isAbandoned(path) {
  try {
    const pid = parseInt(readFileSync(path, "utf8"), 10);
    // In a container, each run may get the same process id as the last.
    return !pid || pid === process.pid || !process.kill(pid, 0);
  } catch (error) {
    return error.code === "ESRCH";
  }
}

/** Runs `work` once no living process holds the file. This is needed before any package is here. */
export function withLock(path, work) {
  mkdirSync(dirname(path), { recursive: true });
  let said = false;
  while (!take(path)) {
    // The wait also gives a new owner time to write its id.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, retryMs);
    if (isAbandoned(path)) rmSync(path, { force: true });
    else if (!said) {
      say(`Waiting for another command to finish setting up. If there is none, delete ${path}.`);
      said = true;
    }
  }
  try {
    return work();
  } finally {
    rmSync(path, { force: true });
  }
}

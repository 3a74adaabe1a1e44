import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { withLock } from "./lock.js";
import { root, toolchainFolder } from "./places.js";
import { fail, say } from "./process.js";

/** Changes when any file at or below the paths is added, removed or saved. */
export function stateOf(paths) {
  const pending = [...paths];
  let state = "";
  // This runs before every command, on hundreds of files, so it spares itself `join`.
  for (const path of pending) {
    const stats = statSync(root + path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      for (const name of readdirSync(root + path)) {
        if (name[0] !== "." && name !== "node_modules") pending.push(`${path}/${name}`);
      }
    } else if (stats) {
      state += `${path} ${stats.size} ${stats.mtimeMs}\n`;
    }
  }
  return state;
}

/** Runs a step, unless its stamp, or else `isDone`, shows that it has already run on the same inputs. */
export function refresh({ doing, stamp, output = stamp, inputs, isDone = () => false, run }) {
  const path = join(root, stamp);
  const isFresh = () =>
    existsSync(path) &&
    existsSync(join(root, output)) &&
    readFileSync(path).equals(Buffer.from(inputs));
  if (isFresh()) return;
  // Two commands that did the same step at once would spoil each other's output.
  withLock(join(toolchainFolder(), `${basename(stamp)}.lock`), () => {
    if (isFresh()) return;
    if (isDone()) return writeFileSync(path, inputs);
    say(`${doing} …`);
    rmSync(path, { force: true });
    if (!run()) fail(`${doing} failed. Fix what is reported above, and run the command again.`);
    writeFileSync(path, inputs);
  });
}

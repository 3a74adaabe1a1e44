import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root, say } from "./process.js";

/** Changes when any file at or below the paths is added, removed or saved. */
export function stateOf(paths) {
  return paths
    .map((path) => {
      const stats = statSync(join(root, path), { throwIfNoEntry: false });
      if (!stats) return "";
      if (!stats.isDirectory()) return `${path} ${stats.size} ${stats.mtimeMs}\n`;
      const names = readdirSync(join(root, path)).filter(
        (name) => !/^(\.|node_modules$)/.test(name),
      );
      return stateOf(names.map((name) => `${path}/${name}`));
    })
    .join("");
}

/** Runs a step, unless its stamp shows that it has already run on the same inputs. */
export function refresh({ doing, stamp, output = stamp, inputs, run }) {
  const path = join(root, stamp);
  const present = existsSync(path) && existsSync(join(root, output));
  if (present && readFileSync(path, "utf8") === inputs) return;
  say(`${doing} …`);
  rmSync(path, { force: true });
  if (!run()) fail(`${doing} failed. Fix what is reported above, and run the command again.`);
  writeFileSync(path, inputs);
}

// Loaded with --import, it kills the process just before that writes over or removes the first
// file whose path ends in KILL_AT.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { normalize } from "node:path";

const ending = normalize(process.env.KILL_AT!);
const { renameSync, rmSync } = fs;

function arriveAt(path: fs.PathLike): void {
  if (String(path).endsWith(ending)) process.kill(process.pid, "SIGKILL");
}

fs.renameSync = (from, to) => (arriveAt(to), renameSync(from, to));
fs.rmSync = (path, options) => (arriveAt(path), rmSync(path, options));
syncBuiltinESMExports();

import { lstatSync, openAsBlob, readdirSync, readFileSync, type Stats } from "node:fs";
import { join } from "node:path";
import { checkLimit, type Entry, isIgnored } from "./entry.ts";

export function fileEntry(file: string, path: string, stats: Stats): Entry {
  const entry = { path: path.normalize(), size: stats.size, modifiedAt: stats.mtimeMs };
  if (!stats.isFile()) return entry;
  return { ...entry, read: async () => readFileSync(file), open: () => openAsBlob(file) };
}

/** Lists the files at or below the names in `start`, without following links. */
export function listPaths(folder: string, start: string[]): Entry[] {
  const entries = [];
  const paths = start.filter((path) => !isIgnored(path));
  for (const path of paths) {
    // This also keeps a wrong path, such as a home folder, quick.
    checkLimit("files", paths.length);
    const file = join(folder, path);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      for (const name of readdirSync(file)) if (!isIgnored(name)) paths.push(`${path}/${name}`);
    } else if (stats) {
      entries.push(fileEntry(file, path, stats));
    }
  }
  return entries;
}

/** A whole folder. If too much lies beside its src folder, or cannot be listed, then that alone. */
export function listFolder(folder: string): Entry[] {
  try {
    return listPaths(folder, readdirSync(folder));
  } catch (error) {
    const sources = listPaths(folder, ["src"]);
    if (sources.length === 0) throw error;
    return sources;
  }
}

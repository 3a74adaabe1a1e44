import { openAsBlob, readdirSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import type { Course } from "../../course/course.ts";
import { commandLine } from "../../course/command-line.ts";
import { UserError } from "../../course/user-error.ts";
import { archiveEnding, baseName, type Entry, isIgnored, limits } from "../hand-in/entry.ts";
import { isCoursesOwn } from "../hand-in/layout.ts";
import { listFolder, listPaths } from "../hand-in/list-folder.ts";
import { listZip } from "../hand-in/list-zip.ts";
import { requirePath } from "../hand-in/read.ts";
import { byName } from "./order.ts";
import { recognise } from "./platforms.ts";

/** A file or a folder at the top of a download. */
export interface Upload {
  name: string;
  /** True for anything but a plain file. */
  isFolder: boolean;
  /** Its files, by their paths within it. A file is its own one entry, with an empty path. */
  list(): Entry[];
}

/** Far more than a thousand workspaces hold, and as many as fit in memory. */
const maxFiles = 100_000;

function folderUploads(folder: string, out: string): Upload[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && !isIgnored(name))
    .filter(({ name }) => !(resolve(out) + sep).startsWith(resolve(folder, name) + sep))
    .map((item) => ({
      name: item.name.normalize(),
      isFolder: !item.isFile(),
      list() {
        if (item.isDirectory()) return listFolder(join(folder, item.name));
        if (item.isFile()) return listPaths(folder, [item.name]).map((e) => ({ ...e, path: "" }));
        throw new UserError("The hand-in is a symbolic link. Put the real folder or zip there.");
      },
    }));
}

function groupEntries(entries: Entry[]): Upload[] {
  const byTop = Map.groupBy(entries, ({ path }) => path.split("/")[0] ?? "");
  return [...byTop]
    .filter(([name]) => !name.startsWith("."))
    .map(([name, inside]) => ({
      name,
      isFolder: inside.some(({ path }) => path !== name),
      list: () => inside.map((entry) => ({ ...entry, path: entry.path.slice(name.length + 1) })),
    }));
}

async function zipEntries(file: string, course: Course): Promise<Entry[]> {
  const counts = new Map<string, number>();
  let kept = 0;
  // A folder past a hand-in's limit is listed only as far as it takes to be refused for that.
  function keep(path: string): boolean {
    if (isCoursesOwn(course, path)) return false;
    const folder = path.split("/").slice(0, -1).slice(0, 2).join("/");
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
    const isFull = (counts.get(folder) ?? 0) > limits.files + 1;
    if (isFull && !recognise([baseName(path)]).platform) return false;
    if (++kept <= maxFiles) return true;
    throw new UserError("The zip has too many files to hold. Unpack it, and name the folder.");
  }
  // The hand-ins' limits are for each one, and not for the sum.
  const spend = (): void => undefined;
  return listZip(await openAsBlob(file), spend, keep).catch((error: unknown) => {
    throw error instanceof UserError ? new UserError(`${file}: ${error.message}`) : error;
  });
}

/** Whether a download's only folder holds the class, and is not one learner's work. */
function isWrapper({ name }: Upload, inside: Upload[]): boolean {
  const names = inside.map((upload) => upload.name);
  if (recognise([name]).platform) return false;
  if (recognise(names).platform) return true;
  const isHandIn = ({ isFolder, name }: Upload): boolean => isFolder || archiveEnding.test(name);
  return inside.filter(isHandIn).length > 1;
}

/** Lists what is in a folder of hand-ins, or in a platform's zip of them. */
export async function openDownload(path: string, out: string, course: Course): Promise<Upload[]> {
  requirePath(path);
  if (resolve(path) === resolve(out)) {
    throw new UserError("The results cannot go among the hand-ins. Give --out another folder.");
  }
  const isFolder = statSync(path).isDirectory();
  const top = isFolder ? folderUploads(path, out) : groupEntries(await zipEntries(path, course));
  function refuseWorkspace(uploads: Upload[]): void {
    if (isFolder || !uploads.some(({ name }) => name === "src")) return;
    throw new UserError(
      `${path} is one hand-in, and not a class's. To grade it:\n  ${commandLine("grade", path)}`,
    );
  }
  refuseWorkspace(top);
  const [only, other] = top;
  if (only?.isFolder && !other) {
    const inside = isFolder ? folderUploads(join(path, only.name), out) : groupEntries(only.list());
    refuseWorkspace(inside);
    // In a plain folder, a folder is always a learner.
    const named = recognise(inside.map(({ name }) => name)).platform;
    if ((named || !isFolder) && isWrapper(only, inside)) return inside.sort(byName);
  }
  return top.sort(byName);
}

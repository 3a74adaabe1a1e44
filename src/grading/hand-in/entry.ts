import { UserError } from "../../course/user-error.ts";

/** A file in a folder or an archive, not yet read. */
export interface Entry {
  /** An archive within is a folder of its own name, as in "work.zip/src/add.ts". */
  path: string;
  size: number;
  modifiedAt?: number;
  /** Where a platform numbers its uploads, the number. A later upload has a higher one. */
  upload?: number;
  /** Absent for a link, a pipe or a device, which are never opened. */
  read?: () => Promise<Uint8Array>;
  /** Like `read`, but for an archive, which may be large. It spends what it holds. */
  open?: (spend: Spend) => Promise<Blob>;
}

export const megabyte = 1024 * 1024;

/** For one hand-in, with every archive in it. */
export const limits = {
  /** With those in node_modules, which are only counted. */
  entries: 300_000,
  /** Without them. Each of these takes memory. */
  files: 20_000,
  archives: 50,
  nesting: 4,
  /** Archives within archives, and the small files of a tar, are held in memory. */
  heldBytes: 500 * megabyte,
  /** A tar has no index, so all of it is unpacked to find anything. */
  tarBytes: 2048 * megabyte,
  copies: 200,
  sourceFiles: 500,
  fileBytes: megabyte,
  sourceBytes: 50 * megabyte,
};

const units: Record<keyof typeof limits, string> = {
  entries: "entries",
  files: "files outside node_modules",
  archives: "archives",
  nesting: "archives within each other",
  heldBytes: "MB of archives",
  tarBytes: "MB in a tar",
  copies: "copies of the work",
  sourceFiles: "source files",
  fileBytes: "MB for a source file",
  sourceBytes: "MB of source files",
};

export function describeLimit(name: keyof typeof limits): string {
  const amount = name.endsWith("Bytes") ? limits[name] / megabyte : limits[name];
  return `over the limit of ${amount.toLocaleString("en")} ${units[name]}`;
}

export function checkLimit(name: keyof typeof limits, amount: number): void {
  if (amount <= limits[name]) return;
  throw new UserError(`The files are ${describeLimit(name)}. Keep only the src folder.`);
}

/** Adds to what has been used of a limit, and throws once it is passed. */
export type Spend = (name: keyof typeof limits, amount: number) => void;

export function createBudget(): Spend {
  const spent = new Map<string, number>();
  return (name, amount) => {
    spent.set(name, (spent.get(name) ?? 0) + amount);
    checkLimit(name, spent.get(name) ?? 0);
  };
}

const ignoredName = /(^|\/)(node_modules|__MACOSX|\.git|\.mastra|\.workshop|\._[^/]*)(\/|$)/;

export function isIgnored(path: string): boolean {
  return ignoredName.test(path);
}

/** A second upload of work.tar.gz may be renamed work.tar-1.gz. */
export const archiveEnding = /\.(zip|tar|tgz|tar[^./]{0,8}\.gz)$/i;

export const sourceEnding = /\.([cm]?[jt]sx?|json)$/i;

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** With its last slash, or empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** Whether `path` is in `folder` itself, and not in an archive that lies there. */
export function isWithin(folder: string, path: string): boolean {
  if (!path.startsWith(folder)) return false;
  const between = path.slice(folder.length).split("/").slice(0, -1);
  return !between.some((name) => archiveEnding.test(name));
}

/** One spelling for a path, whichever system packed it. */
export function cleanPath(path: string): string {
  return path
    .replaceAll("\\", "/")
    .replace(/^(\.?\/)+/, "")
    .normalize();
}
